import { type Profile, updateProfile, viewProfile } from '../../../features/accounts/profile.js'
import { changePassword, deleteAccount } from '../../../features/accounts/security.js'
import type { Builder } from '../builder.js'
import type { ScopeEnum } from './tokens.js'

export function addProfile(builder: Builder, TokenScope: ScopeEnum): void {
  const Language = builder.enumType('Language', {
    description: 'A language that the server speaks.',
    values: {
      EN: { value: 'en', description: 'English.' },
      RU: { value: 'ru', description: 'Russian.' },
    } as const,
  })

  const Profile = builder.objectRef<Profile>('Profile').implement({
    description: 'What you alone see of your account.',
    fields: (t) => ({
      id: t.exposeID('id', { description: 'Your id as a user.' }),
      name: t.exposeString('name', { description: 'Your name.' }),
      language: t.expose('language', {
        type: Language,
        description: 'Of messages to you, and of replies to requests that name no language.',
      }),
      timeZone: t.exposeString('timeZone', { description: 'An IANA name, for the times in messages.' }),
      hasPassword: t.exposeBoolean('hasPassword', { description: 'Whether you can sign in by password.' }),
      isAdmin: t.exposeBoolean('isAdmin', { description: 'Whether you help to run this server.' }),
      createdAt: t.expose('createdAt', { type: 'DateTime', description: 'When you registered.' }),
      scopes: t.expose('scopes', {
        type: [TokenScope],
        description: 'What the token of this request may do.',
      }),
    }),
  })

  const UpdateProfileInput = builder.inputType('UpdateProfileInput', {
    description: 'What is left out stays as it is.',
    fields: (t) => ({
      language: t.field({ type: Language, description: 'Your language.' }),
      timeZone: t.string({ description: 'An IANA name, such as `Europe/Moscow`.' }),
    }),
  })

  const proof = {
    description:
      'Not needed for 15 minutes after signing in by mailed link. An account with a confirmed address and no password must sign in that way.',
  }

  const ChangePasswordInput = builder.inputType('ChangePasswordInput', {
    description: 'The old password and the new.',
    fields: (t) => ({
      currentPassword: t.string(proof),
      newPassword: t.string({ required: true, description: 'From 8 to 256 characters.' }),
    }),
  })

  const DeleteAccountInput = builder.inputType('DeleteAccountInput', {
    description: 'Your password, as proof that you are you.',
    fields: (t) => ({ password: t.string(proof) }),
  })

  builder.queryField('profile', (t) =>
    t.field({
      type: Profile,
      description: 'Your account.',
      resolve: async (_, __, context) => viewProfile(context.accounts, await context.caller()),
    }),
  )

  builder.mutationFields((t) => ({
    updateProfile: t.field({
      type: Profile,
      description: 'Changes your language or time zone.',
      args: { input: t.arg({ type: UpdateProfileInput, required: true, description: 'The changes.' }) },
      resolve: async (_, { input }, context) =>
        updateProfile(context.accounts, await context.caller(), input),
    }),
    changePassword: t.field({
      type: Profile,
      description: 'Sets your password and signs your other devices out. Tokens made for programs stay.',
      args: { input: t.arg({ type: ChangePasswordInput, required: true, description: 'The passwords.' }) },
      resolve: async (_, { input }, context) =>
        changePassword(context.accounts, await context.caller(), input),
    }),
    deleteAccount: t.boolean({
      description: 'Removes your personal data for good. A stand-in plays out your games. Always true.',
      args: { input: t.arg({ type: DeleteAccountInput, required: true, description: 'The proof.' }) },
      resolve: async (_, { input }, context) =>
        deleteAccount(context.accounts, await context.caller(), input).then(() => true),
    }),
  }))
}
