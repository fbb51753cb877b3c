import { type AuditEntry, readAuditLog } from '../../../features/admin/audit.js'
import type { Builder } from '../builder.js'
import { connectionOf, keyedArguments } from '../paging.js'

/** The input field that every action has. */
export const REASON = { description: 'Why, for the audit log: up to 500 characters.' }

export function addAuditLog(builder: Builder): void {
  const node = builder.objectRef<AuditEntry>('AuditEntry').implement({
    description: 'Something that an operator did.',
    fields: (t) => ({
      id: t.exposeID('id', { description: 'It never changes.' }),
      at: t.expose('at', { type: 'DateTime', description: 'When.' }),
      admin: t.expose('admin', {
        type: 'User',
        nullable: true,
        description: 'Who, if they used an account.',
      }),
      via: t.exposeString('via', { description: '`account`, `adminToken` or `commandLine`.' }),
      action: t.exposeString('action', {
        description: 'The name of the mutation, or `grantAdmin`, `revokeAdmin` or `createSignInLink`.',
      }),
      subject: t.exposeID('subject', { nullable: true, description: 'The game, user or endpoint.' }),
      detail: t.exposeString('detail', { nullable: true, description: 'Which seat, and for how long.' }),
      reason: t.exposeString('reason', { nullable: true, description: 'The reason that they gave.' }),
      completed: t.exposeBoolean('completed', {
        description: 'False if the server failed on the way, so that it may or may not have been done.',
      }),
    }),
  })
  const type = connectionOf(builder, { name: 'AuditEntry', node, description: 'A page of the audit log.' })

  builder.objectField('Admin', 'auditLog', (t) =>
    t.field({
      type,
      description: 'What operators have done, latest first.',
      args: keyedArguments(t.arg),
      resolve: (_, args, { games }) => readAuditLog(games.db, args),
    }),
  )
}
