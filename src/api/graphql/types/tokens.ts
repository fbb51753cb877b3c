import {
  createToken,
  listTokens,
  type NewToken,
  revokeToken,
  type TokenView,
} from '../../../features/accounts/tokens.js'
import type { Scope } from '../../../operations/caller.js'
import type { Builder, SchemaTypes } from '../builder.js'

export type ScopeEnum = PothosSchemaTypes.EnumRef<SchemaTypes, Scope>

export function addTokens(builder: Builder): ScopeEnum {
  const TokenScope = builder.enumType('TokenScope', {
    description: 'What a token may do.',
    values: {
      READ: { description: 'See what its owner sees. Every token can.' },
      PLAY: { description: 'Create, join and play games.' },
      ACCOUNT: { description: 'Manage the account and its tokens. Only a token from signing in can.' },
      ADMIN: { description: 'Run the server, for as long as its owner is an admin.' },
    },
  })

  const Token = builder.objectRef<TokenView>('Token').implement({
    description: 'A token, without its secret.',
    fields: (t) => ({
      id: t.exposeID('id', { description: 'For `revokeToken`.' }),
      name: t.exposeString('name', { description: 'What its owner calls it.' }),
      scopes: t.expose('scopes', { type: [TokenScope], description: 'What it may do.' }),
      createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When it was made.' }),
      current: t.exposeBoolean('current', { description: 'Whether it came with this request.' }),
    }),
  })

  const Made = builder.objectRef<NewToken>('NewToken').implement({
    description: 'A token that has just been made.',
    fields: (t) => ({
      token: t.expose('token', { type: Token, description: 'The token.' }),
      secret: t.exposeString('secret', {
        description: 'Send as `Authorization: Bearer …`. Shown only this once.',
      }),
    }),
  })

  const CreateTokenInput = builder.inputType('CreateTokenInput', {
    description: 'A token for a program.',
    fields: (t) => ({
      name: t.string({ required: true, description: 'Up to 60 characters.' }),
      scopes: t.field({ type: [TokenScope], required: true, description: 'Any but ACCOUNT.' }),
    }),
  })

  const RevokeTokenInput = builder.inputType('RevokeTokenInput', {
    description: 'One of your tokens.',
    fields: (t) => ({ id: t.id({ required: true, description: 'Its id.' }) }),
  })

  builder.queryField('tokens', (t) =>
    t.field({
      type: [Token],
      description: 'Your tokens, oldest first.',
      resolve: async (_, __, context) => listTokens(context.accounts, await context.caller()),
    }),
  )

  builder.mutationFields((t) => ({
    createToken: t.field({
      type: Made,
      description: 'Makes a token that does only what its scopes allow.',
      args: { input: t.arg({ type: CreateTokenInput, required: true, description: 'What for.' }) },
      resolve: async (_, { input }, context) => createToken(context.accounts, await context.caller(), input),
    }),
    revokeToken: t.field({
      type: Token,
      description: 'Ends a token for good, and switches off the webhooks that it set up.',
      args: { input: t.arg({ type: RevokeTokenInput, required: true, description: 'Which.' }) },
      resolve: async (_, { input }, context) => revokeToken(context.accounts, await context.caller(), input),
    }),
  }))
  return TokenScope
}
