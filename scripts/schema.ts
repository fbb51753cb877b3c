// Writes openapi/schema.graphql. A test fails while that file differs from the server's schema.
import { mkdirSync, writeFileSync } from 'node:fs'
import { printSchema } from 'graphql'
import { buildSchema } from '../src/api/graphql/schema.js'
import { titles } from '../src/titles/index.js'

mkdirSync('openapi', { recursive: true })
writeFileSync('openapi/schema.graphql', `${printSchema(buildSchema(titles))}\n`)
