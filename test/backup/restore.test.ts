import { createHash, randomUUID } from 'node:crypto'
import { gunzipSync, gzipSync } from 'node:zlib'
import { beforeAll, expect, it } from 'vitest'
import { migrate, readMigrations } from '../../src/infra/database/migrate.js'
import { freshEmbedded } from '../support/embedded.js'
import { pass } from '../support/by-post.js'
import { testServer } from '../support/server.js'
import { describeWithServices, freshDatabase } from '../support/services.js'
import { backUp, connect, contentsOf, LONG_GAME, restore } from './support.js'

/** A migration with unusual types and values, such as a later release might add. */
const oddities = {
  name: '9998_oddities',
  script: `
    CREATE TABLE "Odd ones" (
      id bigint GENERATED ALWAYS AS IDENTITY (START 9007199254740993) PRIMARY KEY,
      parent bigint REFERENCES "Odd ones", "select" text, doc json, bits bytea, amount numeric, span interval,
      reals float8[], words text[], at timestamptz, twice numeric GENERATED ALWAYS AS (amount * 2) STORED
    );
    CREATE SEQUENCE unused;
    CREATE TABLE odd_count (rows int);
    INSERT INTO odd_count VALUES (0);
    CREATE FUNCTION count_odd() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN UPDATE odd_count SET rows = rows + 1; RETURN NULL; END $$;
    CREATE TRIGGER counted AFTER INSERT ON "Odd ones" FOR EACH ROW EXECUTE FUNCTION count_odd();`,
}
const renaming = {
  name: '9999_renaming',
  script: `ALTER TABLE users RENAME name TO shown_name; UPDATE users SET shown_name = shown_name || '!'`,
}
const TEXT = 'Ёж 🎲 e\u0301 \u2028\u2029\u0085\ufeff\uffff "q" \'a\' \\N \\ \t\r\n\u0001'
const JSON_TEXT = '{ "b" : 1.50,\n"a":[1e400, "\\u0000\\ud800", "é"], "b": null }'

const postgres = async () => ({ url: await freshDatabase() })

it('can count on every migration to leave its enums usable', () => {
  // Before PostgreSQL 17, a value added this way cannot be used in the same transaction. Replace the type instead.
  expect(readMigrations().filter(({ script }) => /\bADD\s+VALUE\b/i.test(script))).toEqual([])
})

describeWithServices('restoring', () => {
  let source, server, file: Buffer
  beforeAll(async () => {
    source = await freshEmbedded()
    server = await testServer({ databaseUrl: source.url })
    const table = await server.table(
      [await server.register('Фёдор'), await server.register('Anna')],
      LONG_GAME,
    )
    await table.playUntil(({ seq }) => seq > 10)
    file = await backUp(source)
  })

  it('moves every value to PostgreSQL and back, into a database whose owner is no superuser', async () => {
    const migrations = [...readMigrations(), oddities]
    const home = await freshEmbedded()
    const sql = connect(home)
    await restore(file, sql, migrations)
    await sql`
      INSERT INTO "Odd ones" ("select", doc, bits, amount, span, reals, words, at) VALUES
        (${TEXT}, ${JSON_TEXT}::text::json, '\\x00ff0a', 1.230, '-1 mon 2 days -3.000001 s',
          '{0.30000000000000004,5e-324,-0,NaN,-Infinity,1.7976931348623157e308}',
          ARRAY[${TEXT}, NULL, 'NULL', '', '{,}'], '2031-02-03 04:05:06.789123+05:45'),
        ('', 'null', '', 'NaN', '0', '{}', '[0:0][1:2]={{a,b}}', 'infinity'),
        (repeat('я', 700000), NULL, NULL, NULL, NULL, NULL, NULL, NULL)`
    await sql`UPDATE "Odd ones" SET parent = (SELECT max(id) FROM "Odd ones")`
    await sql`INSERT INTO audit_log (id, at, via, action) VALUES (${randomUUID()}, now(), 'command', 'grant')`
    const original = await contentsOf(sql)
    expect(original.odd_count).toEqual(['(3)'])

    const away = await ownedByPlainRole()
    await restore(await backUp(home), connect(away), migrations)
    expect(await contentsOf(connect(away))).toEqual(original)

    await sql`DROP SCHEMA public CASCADE; CREATE SCHEMA public`.simple()
    await restore(await backUp(away), sql, migrations)
    expect(await contentsOf(sql)).toEqual(original)
    await expect(sql`DELETE FROM moves`).rejects.toThrow('append-only')
  })

  it('still sends the notices that were waiting, and enforces the deadlines', async () => {
    const [anna, boris] = await server.people(2)
    await anna.subscribe('https://hooks.example.com/makler')
    const { id } = await server.table([anna, boris], { clock: { decisionSeconds: 600 } })
    const place = await postgres()
    await restore(await backUp(source), connect(place))

    const restored = await testServer({ databaseUrl: place.url })
    const sources = async () =>
      (await restored.sql`SELECT DISTINCT source FROM moves WHERE game_id = ${id}`.values()).flat()
    await restored.work()
    expect(restored.told(id).map(({ type }) => type)).toContain('game.started')
    expect(await sources()).not.toContain('TIMEOUT')
    await pass(restored, 601)
    expect(await sources()).toContain('TIMEOUT')
  })

  it('loads an older backup at its own schema and migrates it, even where a newer server has been', async () => {
    const migrations = [...readMigrations(), oddities, renaming]
    const sql = connect(await postgres())
    await migrate(sql, migrations)
    await sql`INSERT INTO heartbeat (at) VALUES (now())`

    expect(await restore(file, sql, migrations)).toEqual({
      migrated: [oddities.name, renaming.name],
      leftOut: [],
    })
    expect((await sql`SELECT shown_name FROM users ORDER BY 1`.values()).flat()).toEqual(['Anna!', 'Фёдор!'])
    expect(await sql`SELECT FROM heartbeat`).toHaveLength(0)
    expect(await migrate(sql, migrations)).toEqual([])
  })

  it("names and leaves out what an operator had added to Makler's tables", async () => {
    const place = await postgres()
    await restore(file, connect(place))
    const original = await contentsOf(connect(place))
    await connect(place)`ALTER TABLE users ADD note text; CREATE TABLE notes AS SELECT 1 AS one`.simple()

    const sql = connect(await postgres())
    expect((await restore(await backUp(place), sql)).leftOut).toEqual(['notes', 'users.note'])
    expect(await contentsOf(sql)).toEqual(original)
  })

  it('refuses a file that is cut short, altered, foreign or newer, and leaves the target as it was', async () => {
    const sql = connect(await postgres())
    await migrate(sql)
    await sql`INSERT INTO heartbeat (at) VALUES (now())`
    const untouched = await contentsOf(sql)

    const text = gunzipSync(file).toString()
    const edited = (from: string | RegExp, to: string) => gzipSync(text.replace(from, to))
    const resealed = (from: string | RegExp, to: string) => {
      const body = text.replace(from, to).replace(/.*\n$/, '')
      return gzipSync(`${body}{"sha256":"${createHash('sha256').update(body).digest('hex')}"}\n`)
    }
    /** Rows repeat, so a flip may only point gzip at another copy of the same text. That is no damage. */
    const flipped = (at: number) => {
      const bytes = Buffer.from(file).fill(file[at] ^ 0x10, at, at + 1)
      try {
        return gunzipSync(bytes).toString() === text ? flipped(at + 1) : bytes
      } catch {
        return bytes
      }
    }
    const places = [
      1,
      40,
      file.length >> 2,
      file.length >> 1,
      file.length - 30,
      file.length - 6,
      file.length - 1,
    ]
    const cases: [Buffer, RegExp][] = [
      ...places.map((at) => [file.subarray(0, at), /^(BACKUP_DAMAGED|NOT_A_BACKUP): /]),
      ...places.map((at) => [flipped(at), /^(BACKUP_DAMAGED|NOT_A_BACKUP): /]),
      [edited('"Anna"', '"Alla"'), /damaged: its checksum is wrong/],
      [edited('"MANUAL"', '"BY_HAND"'), /^BACKUP_DAMAGED: .* its checksum is wrong/],
      [edited(/.*\n$/, ''), /damaged: it is cut short/],
      [edited('"tables"', '"chairs"'), /damaged: its header/],
      [Buffer.concat([file, file]), /damaged: it goes on/],
      [Buffer.alloc(0), /^NOT_A_BACKUP: /],
      [Buffer.from('-- PostgreSQL database dump\n'), /^NOT_A_BACKUP: /],
      [gzipSync('{"format":1,"title":"MANAGER"}\n'), /^NOT_A_BACKUP: /],
      [Buffer.from(text), /^NOT_A_BACKUP: .*gzip it again/],
      [edited('0005_admin', '0005_odmin'), /^BACKUP_DAMAGED: /],
      [resealed('"format":1', '"format":2'), /^BACKUP_TOO_NEW: .*format 2.*Upgrade Makler/],
      [
        resealed('0005_admin', '9999_future'),
        /^BACKUP_TOO_NEW: .*unknown migration 9999_future. Upgrade Makler/,
      ],
      [resealed(/"checksum":"./, '"checksum":"x'), /^MIGRATION_DIFFERS: .*0001_games/],
      [
        resealed(new RegExp(`(?<=\\n\\[)"[\\w-]{36}"(?=,"Anna")`), `"${randomUUID()}"`),
        /^CANNOT_LOAD: .*foreign key/,
      ],
    ]
    for (const [each, [damaged, message]] of cases.entries())
      await expect(restore(damaged, sql), `case ${each}`).rejects.toThrow(message)
    expect(await contentsOf(sql)).toEqual(untouched)
  })

  it.for([
    [
      'a user',
      true,
      `INSERT INTO users (id, name, name_key, created_at) VALUES (gen_random_uuid(), 'A', 'a', now())`,
      'rows in users',
    ],
    ["somebody else's table", false, 'CREATE TABLE customers (id int)', 'the table customers'],
    ["a table beside Makler's", true, 'CREATE TABLE notes AS SELECT 1 AS one', 'the table public.notes'],
  ] as const)(
    'refuses a database with %s, and leaves it as it was',
    async ([, migrated, statement, what]) => {
      const sql = connect(await postgres())
      if (migrated) await migrate(sql)
      await sql.unsafe(statement)
      const untouched = await contentsOf(sql)
      await expect(restore(file, sql)).rejects.toThrow(
        `DATABASE_NOT_EMPTY: The database is not empty: it has ${what}.`,
      )
      expect(await contentsOf(sql)).toEqual(untouched)
    },
  )

  it('does not take a database without Makler for one that can be saved', async () => {
    await expect(backUp(await postgres())).rejects.toThrow('NOTHING_TO_SAVE')
  })
})

/** A database whose owner is no superuser, with settings that would garble values if the backup used them. */
async function ownedByPlainRole() {
  const url = new URL(await freshDatabase())
  const password = randomUUID()
  await connect({ url: url.href })
    .unsafe(
      `CREATE ROLE plain LOGIN PASSWORD '${password}';
      ALTER DATABASE ${url.pathname.slice(1)} OWNER TO plain;
      ALTER ROLE plain SET extra_float_digits = -3;
      ALTER ROLE plain SET DateStyle = 'SQL, DMY';
      ALTER ROLE plain SET TimeZone = 'Asia/Kolkata'`,
    )
    .simple()
  return { url: Object.assign(url, { username: 'plain', password }).href }
}
