import type { SignInLink } from '../../../features/accounts/accounts.js'
import { register } from '../../../features/accounts/register.js'
import { createDeviceLink, signIn, signInWithLink, signOut } from '../../../features/accounts/sign-in.js'
import type { Builder } from '../builder.js'
import { addProfile } from './profile.js'
import { addTokens } from './tokens.js'

export function addAccounts(builder: Builder): void {
  builder.objectType('User', {
    description: 'Someone with an account.',
    fields: (t) => ({
      id: t.exposeID('id', { description: 'It never changes.' }),
      name: t.exposeString('name', {
        description: 'Unique regardless of case and Unicode form. Every deleted account is "Deleted player".',
      }),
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

  builder.queryField('me', (t) =>
    t.field({
      type: 'User',
      nullable: true,
      description: 'The owner of the token; null without one.',
      resolve: async (_, __, context) => (await context.caller()).user,
    }),
  )

  addRegistration(builder)
  addSignIn(builder)
  addProfile(builder, addTokens(builder))
}

function addRegistration(builder: Builder): void {
  const Registration = builder.enumType('Registration', {
    description: 'Who may open an account.',
    values: {
      OPEN: { value: 'open', description: 'Anyone.' },
      INVITE: { value: 'invite', description: 'Those with the invite code of a game that has not started.' },
    } as const,
  })

  const RegisterInput = builder.inputType('RegisterInput', {
    description: 'A new account. Its language is that of the request.',
    fields: (t) => ({
      name: t.string({ required: true, description: 'Up to 40 characters, in any script.' }),
      password: t.string({ description: 'From 8 to 256 characters.' }),
      timeZone: t.string({ description: 'An IANA name; UTC by default.' }),
      invite: t.string({ description: "A game's invite code, where registration is by invitation." }),
    }),
  })

  builder.queryField('registration', (t) =>
    t.field({
      type: Registration,
      description: 'Who may open an account on this server.',
      resolve: (_, __, { accounts }) => accounts.settings.registration,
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

function addSignIn(builder: Builder): void {
  const tokenName = { description: "A name for the new token, such as the device's." }

  const SignInInput = builder.inputType('SignInInput', {
    description: 'A name and its password.',
    fields: (t) => ({
      name: t.string({ required: true, description: 'Case and surrounding spaces do not matter.' }),
      password: t.string({ required: true, description: "The account's password." }),
      tokenName: t.string(tokenName),
    }),
  })

  const SignInWithLinkInput = builder.inputType('SignInWithLinkInput', {
    description: 'A sign-in link.',
    fields: (t) => ({
      code: t.string({ required: true, description: 'What follows the `#` in the link.' }),
      tokenName: t.string(tokenName),
    }),
  })

  const Link = builder.objectRef<SignInLink>('SignInLink').implement({
    description: 'A way into an account that works once.',
    fields: (t) => ({
      code: t.exposeString('code', { description: 'For `signInWithLink`.' }),
      url: t.exposeString('url', { description: 'For a browser; relative if the server has no public URL.' }),
      expiresAt: t.expose('expiresAt', { type: 'DateTime', description: 'When it stops working.' }),
    }),
  })

  builder.mutationFields((t) => ({
    signIn: t.field({
      type: 'SignIn',
      description: 'Trades a password for a token.',
      args: { input: t.arg({ type: SignInInput, required: true, description: 'Who.' }) },
      resolve: async (_, { input }, context) => signIn(context.accounts, await context.caller(), input),
    }),
    signInWithLink: t.field({
      type: 'SignIn',
      description: "Trades a link's code for a token, once.",
      args: { input: t.arg({ type: SignInWithLinkInput, required: true, description: 'Which link.' }) },
      resolve: async (_, { input }, context) =>
        signInWithLink(context.accounts, await context.caller(), input),
    }),
    createSignInLink: t.field({
      type: Link,
      description: 'Makes a link that signs you in on another device within 10 minutes.',
      resolve: async (_, __, context) => createDeviceLink(context.accounts, await context.caller()),
    }),
    signOut: t.boolean({
      description: 'Revokes the token of this request. Always true.',
      resolve: async (_, __, context) => signOut(context.accounts, await context.caller()).then(() => true),
    }),
  }))
}
