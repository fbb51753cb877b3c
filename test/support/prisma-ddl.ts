import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { PrismaPg } from '@prisma/adapter-pg'
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils'
import * as glue from '@prisma/schema-engine-wasm/schema_engine_bg'
import { poolConfig } from '../../src/infra/database/connect.js'

// The package's entry point imports the WebAssembly as a module, which Node 20 cannot do.
const gluePath = createRequire(import.meta.url).resolve('@prisma/schema-engine-wasm/schema_engine_bg')
const binary = readFileSync(gluePath.replace(/\.js$/, '.wasm'))
const { instance } = await WebAssembly.instantiate(binary, { './schema_engine_bg.js': glue })
glue.__wbg_set_wasm(instance.exports)
instance.exports.__wbindgen_start?.()

/** The SQL that Prisma would write to create `schema` from nothing. The engine insists on a database. */
export async function prismaDdl(schema: string, url: string): Promise<string> {
  const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaPg(poolConfig(url)))
  const engine = await glue.SchemaEngine.new({ datamodels: [['schema.prisma', schema]] }, () => {}, adapter)
  const { stdout } = await engine.diff({
    from: { tag: 'empty' },
    to: { tag: 'schemaDatamodel', files: [{ path: 'schema.prisma', content: schema }] },
    script: true,
    filters: { externalTables: [], externalEnums: [] },
  })
  return stdout
}
