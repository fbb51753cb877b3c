import { reinstateUser, suspendUser } from '../../../features/admin/actions/users.js'
import { findUsers, type UserSummary } from '../../../features/admin/queries/users.js'
import type { Builder } from '../builder.js'
import { connectionOf, keyedArguments } from '../paging.js'
import { REASON } from './audit.js'

export function addAdminUsers(builder: Builder): void {
  const node = builder.objectRef<UserSummary>('AdminUser').implement({
    description: 'An account, as an admin sees it.',
    fields: (t) => ({
      id: t.exposeID('id', { description: 'It never changes.' }),
      name: t.exposeString('name', { description: 'Their name.' }),
      createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When they registered.' }),
      isAdmin: t.exposeBoolean('isAdmin', { description: 'Whether they are an admin.' }),
      suspendedAt: t.expose('suspendedAt', {
        type: 'DateTime',
        nullable: true,
        description: 'Since when they are shut out.',
      }),
    }),
  })
  const type = connectionOf(builder, { name: 'AdminUser', node, description: 'A page of accounts.' })

  builder.objectField('Admin', 'users', (t) =>
    t.field({
      type,
      description: 'Accounts, newest first.',
      args: {
        search: t.arg.string({ description: 'An id, or a part of a name.' }),
        suspended: t.arg.boolean({ description: 'Only those who are suspended, or only those who are not.' }),
        ...keyedArguments(t.arg),
      },
      resolve: (_, args, { games }) => findUsers(games.db, args),
    }),
  )

  const actions = [
    ['suspendUser', 'SuspendUserInput', suspendUser, 'Shuts a user out. Their games go on without them.'],
    ['reinstateUser', 'ReinstateUserInput', reinstateUser, 'Lets a suspended user back in.'],
  ] as const
  for (const [name, inputName, act, description] of actions) {
    const input = builder.inputType(inputName, {
      description: 'A user.',
      fields: (t) => ({
        userId: t.id({ required: true, description: 'Their id.' }),
        reason: t.string(REASON),
      }),
    })
    builder.mutationField(name, (t) =>
      t.field({
        type: node,
        description: `For admins. ${description}`,
        args: { input: t.arg({ type: input, required: true, description: 'Whom.' }) },
        resolve: async (_, { input }, context) => act(context.accounts, await context.caller(), input),
      }),
    )
  }
}
