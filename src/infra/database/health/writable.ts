import type { Sql } from '../connect.js'

/** An operator's limit on temporary files says nothing about the disk. */
const TEMP_FILE_LIMIT = '53400'

/** The tables that signing up, opening a game and making a move write to. */
const NEEDED_RIGHTS = {
  INSERT: ['users', 'tokens', 'games', 'seats', 'moves', 'snapshots', 'decisions', 'outbox'],
  UPDATE: ['users', 'games', 'seats', 'decisions'],
  DELETE: ['decisions', 'outbox'],
}
const NEEDED = Object.entries(NEEDED_RIGHTS)
  .flatMap(([right, tables]) => tables.map((table) => `('${right}', '${table}')`))
  .join()

/**
 * Throws if moves could not be stored. The heartbeat does not show this, since its one row needs neither new disk
 * space nor rights to other tables.
 */
export async function checkWritable(sql: Sql): Promise<void> {
  const lacking = await sql.unsafe<{ lack: string }[]>(`
    SELECT privilege || ' on ' || name AS lack FROM (VALUES ${NEEDED}) AS needed (privilege, name)
    WHERE NOT has_table_privilege(name, privilege)`)
  if (lacking.length > 0)
    throw new Error(`The database role lacks ${lacking.map(({ lack }) => lack).join(', ')}.`)

  // These 100 kB do not fit in the memory allowed, so PostgreSQL writes a temporary file beside its tables.
  await sql`
    SET LOCAL work_mem = '64kB';
    SELECT count(*) FROM unnest(array_fill(repeat('x', 1000), ARRAY[100]))`
    .simple()
    .catch((error: unknown) => {
      if ((error as NodeJS.ErrnoException).code !== TEMP_FILE_LIMIT) throw error
    })
}
