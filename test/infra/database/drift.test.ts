import { readFileSync } from 'node:fs'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { connectSql, type Sql } from '../../../src/infra/database/connect.js'
import { readMigrations } from '../../../src/infra/database/migrate.js'
import { freshEmbedded } from '../../support/embedded.js'
import { prismaDdl } from '../../support/prisma-ddl.js'

/** All that a Prisma schema can state. Triggers, functions, checks and indexes on expressions belong to the migrations alone. */
const CATALOGUE = `
  SELECT format('column %s.%s %s', relname, attname, concat_ws(' ', format_type(atttypid, atttypmod),
    CASE WHEN attnotnull THEN 'not null' END, 'default ' || pg_get_expr(adbin, adrelid)))
  FROM pg_attribute
  JOIN pg_class ON pg_class.oid = attrelid
  LEFT JOIN pg_attrdef ON (adrelid, adnum) = (attrelid, attnum)
  WHERE relnamespace = 'public'::regnamespace AND relkind IN ('r', 'p') AND attnum > 0 AND NOT attisdropped
  UNION ALL
  SELECT pg_get_indexdef(indexrelid) FROM pg_index JOIN pg_class ON pg_class.oid = indexrelid
  WHERE relnamespace = 'public'::regnamespace AND indexprs IS NULL
  UNION ALL
  SELECT format('constraint %s on %s %s', conname, conrelid::regclass, pg_get_constraintdef(oid))
  FROM pg_constraint WHERE connamespace = 'public'::regnamespace AND contype IN ('p', 'f')
  UNION ALL
  SELECT format('enum %s %s', enumtypid::regtype, array_agg(enumlabel ORDER BY enumsortorder))
  FROM pg_enum GROUP BY enumtypid`

const schema = readFileSync(new URL('../../../prisma/schema.prisma', import.meta.url), 'utf8')
const migrations = readMigrations().map(({ script }) => script)
let sql: Sql
let fromSchema: string[]

beforeAll(async () => {
  const { url } = await freshEmbedded()
  sql = connectSql(url, { max: 1 })
  fromSchema = await catalogueAfter([await prismaDdl(schema, url)])
})
afterAll(() => sql.end())

async function catalogueAfter(scripts: string[]) {
  await sql`DROP SCHEMA public CASCADE; CREATE SCHEMA public`.simple()
  for (const script of scripts) await sql.unsafe(script).simple()
  return (await sql.unsafe(CATALOGUE).values()).flat().sort()
}

it('the migrations, in order, build exactly what schema.prisma describes', async () => {
  expect(fromSchema).not.toEqual([])
  expect(await catalogueAfter(migrations)).toEqual(fromSchema)
})

it('a migration that the schema lacks would be noticed', async () => {
  const drifted = await catalogueAfter([...migrations, 'CREATE TABLE stray (id int NOT NULL)'])
  expect(drifted.filter((line) => !fromSchema.includes(line))).toContain('column stray.id integer not null')
})
