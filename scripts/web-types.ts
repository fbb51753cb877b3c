// Checks the web client's operations against the schema, and writes their types to src/web/generated.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { preset } from '@graphql-codegen/client-preset'
import { codegen } from '@graphql-codegen/core'
import { parse, printSchema, stripIgnoredCharacters } from 'graphql'
import { buildSchema } from '../src/api/graphql/schema.js'
import { features } from '../src/features/index.js'

const SOURCE = 'src/web'
const OUTPUT = 'src/web/generated/'
const OPERATION = /\bgraphql\(\s*`([^`]*)`/g

const documents = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.tsx?$/.test(file) && !file.startsWith('generated'))
  .sort()
  .flatMap((file) =>
    [...readFileSync(join(SOURCE, file), 'utf8').matchAll(OPERATION)].map(([, rawSDL]) => ({
      location: file,
      rawSDL,
      document: parse(rawSDL),
    })),
  )

const schema = buildSchema(features)
const files = await preset.buildGeneratesSection({
  baseOutputDir: OUTPUT,
  schema: parse(printSchema(schema)),
  schemaAst: schema,
  documents,
  plugins: [],
  pluginMap: {},
  presetConfig: { fragmentMasking: false },
  config: {
    documentMode: 'string',
    enumsAsTypes: true,
    useTypeImports: true,
    scalars: { ID: 'string', Money: 'number', DateTime: 'string', Party: 'number | string' },
  },
})

mkdirSync(OUTPUT, { recursive: true })
for (const file of files) writeFileSync(file.filename, await codegen(file))

// The build puts each operation's whole text, with its fragments, where it is used.
const { graphql } = await import('../src/web/generated/gql.js')
const texts = documents.map(({ rawSDL }) => [rawSDL, stripIgnoredCharacters(String(graphql(rawSDL)))])
writeFileSync(`${OUTPUT}operations.json`, JSON.stringify(Object.fromEntries(texts)))
