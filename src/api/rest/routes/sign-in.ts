import { register, registerInput } from '../../../features/accounts/register.js'
import {
  createDeviceLink,
  signIn,
  signInInput,
  signInWithLink,
  signInWithLinkInput,
  signOut,
} from '../../../features/accounts/sign-in.js'
import { oneOf, record } from '../../../rules/engine/fields.js'
import { mailAddressInput, requestSignInLink } from '../../../features/notifications/mail/address.js'
import { bodyOf, route, type RouteGroup } from '../route.js'
import { moment, text, user } from '../schemas/common.js'

const reply = record('SignIn', 'A new token and whose it is.', {
  token: text('Send as `Authorization: Bearer …`. Shown only this once.'),
  user,
})

const REGISTRATION = { open: 'OPEN', invite: 'INVITE' } as const

const tokenName = 'What to call the token in the list of tokens.'

export const signInRoutes: RouteGroup = {
  name: 'Sign-in',
  description: 'The ways to get a first token.',
  routes: [
    route('GET /registration', {
      operationId: 'registration',
      summary: 'Read who may open an account',
      open: true,
      reply: record('RegistrationRule', 'Who may open an account on this server.', {
        registration: oneOf('Registration', "Anyone, or those with an open game's invite code.", [
          'OPEN',
          'INVITE',
        ]),
      }),
      serve: ({ accounts }) => ({ registration: REGISTRATION[accounts.settings.registration] }),
    }),
    route('POST /users', {
      operationId: 'register',
      summary: 'Open an account',
      open: true,
      body: bodyOf(registerInput, {
        name: 'In any script.',
        password: 'Without one, keep the token or add a mail address.',
        timeZone: 'Such as `Europe/Moscow`.',
        invite: "A game's invite code, on a server that asks for one.",
      }),
      creates: true,
      reply,
      serve: ({ accounts, caller, input }) => register(accounts, caller, input),
    }),
    route('POST /sign-in', {
      operationId: 'signIn',
      summary: 'Sign in with a password',
      open: true,
      body: bodyOf(signInInput, { name: 'In any case.', password: 'The password.', tokenName }),
      reply,
      serve: ({ accounts, caller, input }) => signIn(accounts, caller, input),
    }),
    route('POST /sign-in/mail', {
      operationId: 'requestSignInLink',
      summary: 'Have a sign-in link mailed',
      description: 'The answer is the same whether or not an account has confirmed the address.',
      open: true,
      body: bodyOf(mailAddressInput, { address: 'Where to.' }),
      serve: ({ courier, caller, input }) => requestSignInLink(courier, caller, input),
    }),
    route('POST /sign-in/link', {
      operationId: 'signInWithLink',
      summary: 'Sign in with the code of a link',
      open: true,
      body: bodyOf(signInWithLinkInput, { code: 'What follows `#` in the link.', tokenName }),
      reply,
      serve: ({ accounts, caller, input }) => signInWithLink(accounts, caller, input),
    }),
    route('POST /me/sign-in-links', {
      operationId: 'createSignInLink',
      summary: 'Make a link that signs in another device of yours',
      creates: true,
      reply: record('SignInLink', 'A way in that works once.', {
        code: text('For `POST /v1/sign-in/link`.'),
        url: text('The same, for a browser.'),
        expiresAt: moment('When it stops working.'),
      }),
      serve: ({ accounts, caller }) => createDeviceLink(accounts, caller),
    }),
    route('POST /sign-out', {
      operationId: 'signOut',
      summary: 'Revoke the token of this request',
      serve: ({ accounts, caller }) => signOut(accounts, caller),
    }),
  ],
}
