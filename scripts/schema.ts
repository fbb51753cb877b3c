// Writes the files in openapi/. A test fails while one differs from what the server serves.
import { mkdirSync, writeFileSync } from 'node:fs'
import { printSchema } from 'graphql'
import { stringify } from 'yaml'
import { buildSchema } from '../src/api/graphql/schema.js'
import { describeApi } from '../src/api/rest/openapi/document.js'
import { features } from '../src/features/index.js'
// The services declare reasons of their own, which the document lists.
import '../src/server/services.js'

mkdirSync('openapi', { recursive: true })
writeFileSync('openapi/schema.graphql', `${printSchema(buildSchema(features))}\n`)
writeFileSync(
  'openapi/openapi.yaml',
  stringify(describeApi(features), { aliasDuplicateObjects: false, lineWidth: 0 }),
)
