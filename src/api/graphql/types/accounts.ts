import { register } from '../../../accounts/register.js'
import type { Builder } from '../builder.js'

export function addAccounts(builder: Builder): void {
  builder.objectType('User', {
    description: 'Someone with an account.',
    fields: (t) => ({
      id: t.exposeID('id', { description: 'It never changes.' }),
      name: t.exposeString('name', { description: 'Unique regardless of case and Unicode form.' }),
    }),
  })

  builder.objectType('SignIn', {
    description: 'A new token and whose it is.',
    fields: (t) => ({
      token: t.exposeString('token', {
        description: 'Send as `Authorization: Bearer …`. Shown only this once.',
      }),
      user: t.expose('user', { type: 'User', description: 'Its owner.' }),
    }),
  })

  const RegisterInput = builder.inputType('RegisterInput', {
    description: 'A new account.',
    fields: (t) => ({
      name: t.string({ required: true, description: 'Up to 40 characters, in any script.' }),
      password: t.string({ description: 'From 8 to 256 characters.' }),
    }),
  })

  builder.queryField('me', (t) =>
    t.field({
      type: 'User',
      nullable: true,
      description: 'The owner of the token; null without one.',
      resolve: async (_, __, context) => (await context.caller()).user,
    }),
  )

  builder.mutationField('register', (t) =>
    t.field({
      type: 'SignIn',
      description: 'Opens an account.',
      args: { input: t.arg({ type: RegisterInput, required: true, description: 'Who for.' }) },
      resolve: async (_, { input }, context) => register(context.accounts, await context.caller(), input),
    }),
  )
}
