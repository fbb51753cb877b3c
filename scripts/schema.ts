// Writes the files in openapi/. A test fails while one differs from what the server serves.
import { mkdirSync, writeFileSync } from 'node:fs'
import { printSchema } from 'graphql'
import { stringify } from 'yaml'
import { buildSchema } from '../src/api/graphql/schema.js'
import { openApiOf } from '../src/api/rest/routes.js'
import { titles } from '../src/rules/titles/index.js'

mkdirSync('openapi', { recursive: true })
writeFileSync('openapi/schema.graphql', `${printSchema(buildSchema(titles))}\n`)
writeFileSync(
  'openapi/openapi.yaml',
  stringify(openApiOf(titles), { aliasDuplicateObjects: false, lineWidth: 0 }),
)
