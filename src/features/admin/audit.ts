import { randomUUID } from 'node:crypto'
import type { Clock } from '../../infra/clock.js'
import type { Database } from '../../infra/database/database.js'
import type { User } from '../../operations/caller.js'
import { dateTime, flag, id, object, text } from '../../operations/fields.js'
import { line, orElse } from '../../operations/input.js'
import { defineOperation } from '../../operations/operation.js'
import { keyedPage, keyedPaging, pageOf } from '../../operations/paging.js'
import { Refusal } from '../../operations/refusal.js'
import { USER, userShape } from '../accounts/users.js'
import { admin } from './dashboard.js'
import { auditSubject, readSubjects } from './queries/audit-subjects.js'

export interface Operator {
  /** Null if the action came from the command line or with MAKLER_ADMIN_TOKEN. */
  readonly admin: User | null
  readonly via: 'account' | 'adminToken' | 'commandLine'
}

export interface AuditedAction {
  readonly action: string
  readonly subject: string | null
  readonly detail?: string | null
  readonly reason?: string | null
}

const entry = object('AuditEntry', 'Something that an operator did.', {
  id: id('It never changes.'),
  at: dateTime('When.'),
  admin: userShape.describe('Who, if they used an account.').nullable(),
  via: text('`account`, `adminToken` or `commandLine`.'),
  action: text('The name of the mutation, or `grantAdmin`, `revokeAdmin` or `createSignInLink`.'),
  subject: id('The game, user or endpoint.').nullable(),
  detail: text('Which seat and for how long, or what became of a report.').nullable(),
  ...auditSubject.shape,
  reason: text('The reason that they gave.').nullable(),
  completed: flag('False if the server failed on the way, so that it may or may not have been done.'),
})

export const COMMAND_LINE: Operator = { admin: null, via: 'commandLine' }

export const reason = orElse(line(500), null).describe('Why, for the audit log: up to 500 characters.')

export function operatorOf(user: User | null): Operator {
  return { admin: user, via: user ? 'account' : 'adminToken' }
}

/** The entry is written first, so not even a crash leaves an action unrecorded. A refusal deletes it. */
export async function audited<Result>(
  { db, clock }: { db: Database; clock: Clock },
  { admin, via }: Operator,
  action: AuditedAction,
  act: () => Promise<Result>,
): Promise<Result> {
  const { auditEntry } = db.prisma
  const where = { id: randomUUID() }
  await auditEntry.create({ data: { ...where, ...action, at: clock(), adminId: admin?.id, via } })
  const result = await act().catch(async (error: unknown) => {
    if (error instanceof Refusal) await auditEntry.delete({ where })
    throw error
  })
  await auditEntry.update({ where, data: { completed: true } })
  return result
}

const MAX_ENTRY_NUMBER = 2 ** 31 - 1

export const auditLog = defineOperation({
  description: 'What operators have done, latest first.',
  scope: 'NONE',
  parent: admin,
  input: keyedPaging,
  output: pageOf('AuditEntry', 'A page of the audit log.', entry),
  run({ db }, window) {
    const before = Math.max(0, Math.min(MAX_ENTRY_NUMBER, Math.ceil(window.after?.key ?? MAX_ENTRY_NUMBER)))
    return keyedPage(window, async (take) => {
      const entries = await db.prisma.auditEntry.findMany({
        where: { number: { lt: before } },
        orderBy: { number: 'desc' },
        include: { admin: { select: USER } },
        take,
      })
      const subjectOf = await readSubjects(db, entries)
      return entries.map((entry) => ({ ...entry, ...subjectOf(entry), key: entry.number }))
    })
  },
})
