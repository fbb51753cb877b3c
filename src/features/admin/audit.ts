import { randomUUID } from 'node:crypto'
import { z } from 'zod'
import { admin, type Caller, type User } from '../../operations/caller.js'
import type { Clock } from '../../infra/clock.js'
import { line, orElse, parseInput } from '../../operations/input.js'
import { keyedPage, keyedPaging, type Page } from '../../operations/paging.js'
import { Refusal } from '../../operations/refusal.js'
import type { Database } from '../../infra/database/database.js'

export interface Operator {
  /** Null unless they came by their own account. */
  readonly admin: User | null
  readonly via: 'account' | 'adminToken' | 'commandLine'
}

export interface Deed {
  readonly action: string
  readonly subject: string | null
  readonly detail?: string | null
  readonly reason?: string | null
}

export interface AuditEntry extends Deed {
  readonly id: string
  readonly at: Date
  readonly admin: User | null
  readonly via: string
  readonly completed: boolean
}

export const COMMAND_LINE: Operator = { admin: null, via: 'commandLine' }

export const reason = orElse(line(500), null)

/** Refuses anyone but an admin. */
export function operatorOf(caller: Caller): Operator {
  const user = admin(caller)
  return { admin: user, via: user ? 'account' : 'adminToken' }
}

/** The entry is written first, so not even a crash leaves an action unrecorded. A refusal takes it back. */
export async function audited<Result>(
  { db, clock }: { db: Database; clock: Clock },
  { admin, via }: Operator,
  deed: Deed,
  act: () => Promise<Result>,
): Promise<Result> {
  const { auditEntry } = db.prisma
  const where = { id: randomUUID() }
  await auditEntry.create({ data: { ...where, ...deed, at: clock(), adminId: admin?.id, via } })
  const result = await act().catch(async (error: unknown) => {
    if (error instanceof Refusal) await auditEntry.delete({ where })
    throw error
  })
  await auditEntry.update({ where, data: { completed: true } })
  return result
}

const paging = z.object(keyedPaging)
const LAST_NUMBER = 2 ** 31 - 1

export function readAuditLog({ prisma }: Database, input: unknown): Promise<Page<AuditEntry>> {
  const window = parseInput(paging, input)
  const before = Math.max(0, Math.min(LAST_NUMBER, Math.ceil(window.after?.key ?? LAST_NUMBER)))
  return keyedPage(window, async (take) => {
    const entries = await prisma.auditEntry.findMany({
      where: { number: { lt: before } },
      orderBy: { number: 'desc' },
      include: { admin: { select: { id: true, name: true } } },
      take,
    })
    return entries.map((entry) => ({ ...entry, key: entry.number }))
  })
}
