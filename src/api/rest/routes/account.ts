import { updateProfile, updateProfileInput, viewProfile } from '../../../features/accounts/profile.js'
import {
  changePassword,
  changePasswordInput,
  deleteAccount,
  proofInput,
} from '../../../features/accounts/security.js'
import { createToken, createTokenInput, listTokens, revokeToken } from '../../../features/accounts/tokens.js'
import { SCOPES } from '../../../operations/caller.js'
import { flag, list, oneOf, record } from '../../../rules/engine/fields.js'
import { LANGUAGES } from '../../../rules/engine/text.js'
import { bodyOf, route, type RouteGroup } from '../route.js'
import { moment, text, user } from '../schemas/common.js'

const scope = oneOf('TokenScope', 'What a token may do.', SCOPES)

const profile = record('Profile', 'What you alone see of yourself.', {
  ...user.shape,
  language: oneOf('Language', 'Of messages, and of requests that name none.', LANGUAGES),
  timeZone: text('For the times in messages, and for quiet hours.'),
  hasPassword: flag('Whether you can sign in with one.'),
  isAdmin: flag('Whether you are an admin.'),
  createdAt: moment('When you registered.'),
  scopes: list(scope, 'Those of the token of this request.'),
})

const token = record('Token', 'A token, without its secret.', {
  id: text('It never changes.'),
  name: text('What it is for.'),
  scopes: list(scope, 'What it may do.'),
  createdAt: moment('When it was made.'),
  current: flag('Whether it came with this request.'),
})

export const CONFIRMATION =
  'Your current password, if you have one. With a confirmed mail address and no password, sign in by mailed link first.'

export const accountRoutes: RouteGroup = {
  name: 'Account',
  description: 'Your profile and tokens. All but reading the profile takes a token from signing in.',
  routes: [
    route('GET /me', {
      operationId: 'profile',
      summary: 'Read your profile',
      reply: profile,
      serve: ({ accounts, caller }) => viewProfile(accounts, caller),
    }),
    route('PATCH /me', {
      operationId: 'updateProfile',
      summary: 'Change your language or time zone',
      body: bodyOf(updateProfileInput, { language: 'For messages.', timeZone: 'Such as `Europe/Moscow`.' }),
      reply: profile,
      serve: ({ accounts, caller, input }) => updateProfile(accounts, caller, input),
    }),
    route('PUT /me/password', {
      operationId: 'changePassword',
      summary: 'Set a password, and sign out everywhere else',
      body: bodyOf(changePasswordInput, { currentPassword: CONFIRMATION, newPassword: 'The new one.' }),
      reply: profile,
      serve: ({ accounts, caller, input }) => changePassword(accounts, caller, input),
    }),
    route('POST /me/delete', {
      operationId: 'deleteAccount',
      summary: 'Delete your account',
      description: 'Your personal data goes, and your games stay whole.',
      body: bodyOf(proofInput, { password: CONFIRMATION }),
      serve: ({ accounts, caller, input }) => deleteAccount(accounts, caller, input),
    }),
    route('GET /me/tokens', {
      operationId: 'tokens',
      summary: 'List your tokens',
      reply: list(token, 'Oldest first.'),
      serve: ({ accounts, caller }) => listTokens(accounts, caller),
    }),
    route('POST /me/tokens', {
      operationId: 'createToken',
      summary: 'Make a token for a program',
      body: bodyOf(createTokenInput, { name: 'What it is for.', scopes: 'It can always read.' }),
      creates: true,
      reply: record('NewToken', 'A token with its secret.', { token, secret: text('Shown only this once.') }),
      serve: ({ accounts, caller, input }) => createToken(accounts, caller, input),
    }),
    route('DELETE /me/tokens/{id}', {
      operationId: 'revokeToken',
      summary: 'Revoke a token, and switch off the webhooks that it set up',
      reply: token,
      serve: ({ accounts, caller, id }) => revokeToken(accounts, caller, { id }),
    }),
  ],
}
