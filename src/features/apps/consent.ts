import { secondsAfter } from '../../infra/clock.js'
import { defineQuota, defineRate } from '../../infra/limits/quotas.js'
import { list, object, text } from '../../operations/fields.js'
import { line } from '../../operations/input.js'
import { defineOperation } from '../../operations/operation.js'
import { defineRefusal } from '../../operations/refusal.js'
import { hashSecret } from '../accounts/secrets.js'
import { tokenScope } from '../accounts/tokens.js'
import { appSummaryShape, summarise } from './app.js'
import {
  CODE_SECONDS,
  MAX_QUERY_LENGTH,
  readAuthorizationRequest,
  refusalUrl,
} from './authorization-request.js'

const CONSENTS = defineRate('TOO_MANY_CONSENTS', {
  max: 60,
  seconds: 600,
  of: { en: 'consents to apps', ru: 'разрешений приложениям' },
})
const CONNECTED_APPS = defineQuota('TOO_MANY_CONNECTED_APPS', {
  max: 50,
  of: { en: 'connected apps', ru: 'подключённых приложений' },
})

const faultyRequest = defineRefusal(
  'INVALID_INPUT',
  'FAULTY_AUTHORIZATION_REQUEST',
  ({ detail }: { detail: string }) => ({
    en: `The app's request is faulty. ${detail}`,
    ru: `В запросе приложения ошибка. ${detail}`,
  }),
)

const query = line(MAX_QUERY_LENGTH).describe('The query string that the app sent to `/oauth/authorize`.')

export const authorizationRequest = defineOperation({
  description: 'Reads what an app asks for, for the consent page.',
  scope: 'NONE',
  route: 'GET /authorization-request',
  input: { query },
  output: object('AuthorizationRequest', "An app's request to act for a user.", {
    app: appSummaryShape.describe('Who asks.'),
    scopes: list(tokenScope, 'What it would be able to do; nothing if the request is faulty.'),
    fault: text("Why it cannot be allowed, in English, for the app's developer.").nullable(),
    refusalUrl: text('Where to send the browser if the user says no, or if the request is faulty.'),
  }),
  async run(call, { query }) {
    const request = await readAuthorizationRequest(call, query)
    const { app, terms } = request
    const asked =
      terms instanceof Error ? { scopes: [], fault: terms.message } : { scopes: terms.scopes, fault: null }
    return { app: summarise(app), ...asked, refusalUrl: refusalUrl(request) }
  },
})

export const authorizeApp = defineOperation({
  description:
    "Allows an app's request. Only a token from signing in can, so no app or program can widen itself.",
  scope: 'ACCOUNT',
  route: 'POST /me/connected-apps',
  input: { query },
  output: object('Authorization', 'A consent that the app has yet to trade for tokens.', {
    redirectUrl: text('Where to send the browser. It holds the code, which works once, within 5 minutes.'),
  }),
  async run(call, { query }) {
    const { db, clock, quotas } = call
    const userId = call.user.id
    const { app, redirectUri, answer, terms } = await readAuthorizationRequest(call, query)
    if (terms instanceof Error) throw faultyRequest({ detail: terms.message })
    await quotas.spend(CONSENTS, userId)
    const now = clock()
    await quotas.allowAnother(CONNECTED_APPS, () =>
      db.prisma.app.count({
        where: { id: { not: app.id }, grants: { some: { userId, expiresAt: { gt: now } } } },
      }),
    )
    const { code, codeChallenge, scopes } = terms
    await db.prisma.grant.create({
      data: {
        ...{ appId: app.id, userId, scopes, redirectUri, codeChallenge },
        codeHash: hashSecret(code),
        createdAt: now,
        expiresAt: secondsAfter(now, CODE_SECONDS),
      },
    })
    return { redirectUrl: answer({ code }) }
  },
})
