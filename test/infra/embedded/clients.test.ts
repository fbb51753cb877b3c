import { PrismaPg } from '@prisma/adapter-pg'
import { createPostgresBackend, Queue, Worker } from 'bullmq'
import { expect, it, onTestFinished } from 'vitest'
import { connectSql, poolConfig } from '../../../src/infra/database/connect.js'
import { freshEmbedded } from '../../support/embedded.js'

const numbers = Array.from({ length: 100 }, (_, n) => n)
const sorted = (list: number[]) => list.toSorted((a, b) => a - b)

it("serves postgres, Prisma's adapter and BullMQ at once, each with its own rows", async () => {
  const { url } = await freshEmbedded()
  const sql = connectSql(url)
  const prisma = await new PrismaPg(poolConfig(url)).connect()
  const connection = { connectionString: url, migrate: true }
  const queue = new Queue('test', { connection }, createPostgresBackend)
  const worked: number[] = []
  const work = async ({ data }) => void worked.push(data.n)
  const worker = new Worker('test', work, { connection, concurrency: 4 }, createPostgresBackend)
  onTestFinished(
    async () => void (await Promise.all([worker.close(), queue.close(), prisma.dispose(), sql.end()])),
  )

  await sql`CREATE TABLE entries (client text, n int)`
  const heard: number[] = []
  await sql.listen('entries', (payload) => heard.push(Number(payload)))

  const throughPostgres = async (n: number) => {
    expect(await sql`INSERT INTO entries VALUES ('postgres', ${n}) RETURNING n`).toEqual([{ n }])
    await expect(sql`SELECT ${n}::int / 0`).rejects.toMatchObject({ code: '22012' })
  }
  const throughPrisma = async (n: number) => {
    const transaction = await prisma.startTransaction()
    const run = (text: string, ...args: string[]) =>
      transaction.queryRaw({
        sql: text,
        args,
        argTypes: args.map(() => ({ scalarType: 'string', arity: 'scalar' })),
      })
    expect((await run("INSERT INTO entries VALUES ('prisma', $1) RETURNING n", `${n}`)).rows).toEqual([[n]])
    await run(`NOTIFY entries, '${n}'`)
    await run(n % 2 ? 'ROLLBACK' : 'COMMIT')
    await (n % 2 ? transaction.rollback() : transaction.commit())
  }
  await Promise.all(
    numbers.flatMap((n) => [throughPostgres(n), throughPrisma(n), queue.add('job', { n }, { delay: n % 3 })]),
  )

  const even = numbers.filter((n) => n % 2 === 0)
  expect(await sql`SELECT client, array_agg(n ORDER BY n) AS all FROM entries GROUP BY 1 ORDER BY 1`).toEqual(
    [
      { client: 'postgres', all: numbers },
      { client: 'prisma', all: even },
    ],
  )
  await expect.poll(() => sorted(heard), { timeout: 60_000 }).toEqual(even)
  await expect.poll(() => sorted(worked), { timeout: 60_000 }).toEqual(numbers)
})
