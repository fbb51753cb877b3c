import { randomBytes, randomUUID } from 'node:crypto'
import { z } from 'zod'
import { DAY, secondsAfter } from '../../../infra/clock.js'
import { isDuplicate } from '../../../infra/database/database.js'
import type { Webhook } from '../../../infra/database/generated/client.js'
import { defineQuota } from '../../../infra/limits/quotas.js'
import { requireScope } from '../../../operations/caller.js'
import { dateTime, flag, id, inGraphql, list, object, type Shown, text } from '../../../operations/fields.js'
import { orElse } from '../../../operations/input.js'
import { noticeType } from '../../../operations/notice.js'
import { defineOperation } from '../../../operations/operation.js'
import { defineRefusal } from '../../../operations/refusal.js'
import { requireOwnApp } from '../../accounts/own-app.js'
import { checkUrl, endpointUrl } from '../endpoint.js'
import { HEALTHY } from '../failure.js'
import { ownedBy, requireWebhook, withToken } from './owner.js'

const WEBHOOKS = defineQuota('TOO_MANY_WEBHOOKS', { max: 20, of: { en: 'webhooks', ru: 'вебхуков' } })
const MAX_OVERLAP_SECONDS = 7 * DAY

const appHasWebhook = defineRefusal('LIMIT_EXCEEDED', 'APP_HAS_WEBHOOK', {
  en: 'This app has a webhook already. Change that one, or remove it.',
  ru: 'У этого приложения уже есть вебхук. Измените или удалите его.',
})

const appForAllGames = defineRefusal('INVALID_INPUT', 'APP_WEBHOOK_FOR_ALL_GAMES', {
  en: 'Give either clientId or allGames, not both.',
  ru: 'Укажите либо clientId, либо allGames, но не оба сразу.',
})

const webhookShape = object(
  'Webhook',
  "An endpoint that is told of its owner's games, by the Standard Webhooks specification.",
  {
    id: id('It never changes.'),
    url: text('Where messages are posted.'),
    events: list(text('A type.'), 'The types that it is sent; null for all but `move.made`.').nullable(),
    allGames: flag("Whether it is an operator's, and is told of every game."),
    clientId: id("Set if it is an app's, and is told of everyone who has connected that app.").nullable(),
    createdAt: dateTime('When it was made.'),
    failingSince: dateTime('The first failure since its last success.').nullable(),
    lastFailure: text('Why it is failing.').nullable(),
    disabledAt: dateTime('When it was switched off, if it is.').nullable(),
  },
)

const newWebhookShape = object('NewWebhook', 'A webhook with its secret.', {
  webhook: webhookShape.describe('The webhook.'),
  secret: text('Verifies its messages. Shown only this once.'),
})

export const webhookId = id('Which webhook.')
const url = endpointUrl.describe('A public HTTPS address, or one that the operator allows.')
const events = z
  .array(inGraphql(noticeType, text('A type.')))
  .min(1)
  .transform((types) => [...new Set(types)])
  .nullish()
  .describe('Types of message, such as `turn.due`. Null for all but `move.made`.')

export const webhooks = defineOperation({
  description: 'Lists your webhooks, oldest first. A token from signing in sees those of your apps too.',
  scope: 'READ_OR_OPERATOR',
  notForApps: true,
  route: 'GET /webhooks',
  output: list(webhookShape, 'Oldest first.'),
  async run({ db, caller, user }) {
    const userId = user?.id ?? null
    const apps = userId
      ? await db.prisma.app.findMany({ where: { ownerId: userId }, select: { id: true } })
      : []
    // The second condition only lets the query use indexes.
    const where = {
      AND: [ownedBy(caller), { OR: [{ userId }, { appId: { in: apps.map(({ id }) => id) } }] }],
    }
    const rows = await db.prisma.webhook.findMany({ where, orderBy: [{ createdAt: 'asc' }, { id: 'asc' }] })
    return rows.map(viewWebhook)
  },
})

export const webhook = defineOperation({
  description: 'Reads one of your webhooks.',
  scope: 'READ_OR_OPERATOR',
  notForApps: true,
  route: 'GET /webhooks/{id}',
  input: { id: webhookId },
  output: webhookShape,
  run: async (call, { id }) => viewWebhook(await requireWebhook(call, id)),
})

export const createWebhook = defineOperation({
  description: 'Asks to be told of your turns and results.',
  scope: 'PLAY_OR_OPERATOR',
  notForApps: true,
  route: 'POST /webhooks',
  rest: { status: 201 },
  input: {
    url,
    events,
    allGames: orElse(z.boolean(), false).describe(
      "For admins: every game's public events, instead of your own.",
    ),
    clientId: orElse(id('An app.'), null).describe(
      "Makes it the one webhook of this app of yours: its users' events, instead of your own. It takes a token from signing in.",
    ),
  },
  output: newWebhookShape,
  async run({ db, clock, quotas, notifications, caller, user }, { url, events, ...input }) {
    const userId = user?.id ?? null
    // The operator's token has no games of its own.
    const allGames = input.allGames || userId === null
    if (allGames) requireScope('ADMIN', caller)
    const app =
      input.clientId === null
        ? null
        : await requireOwnApp(db, requireScope('ACCOUNT', caller), input.clientId)
    if (app && allGames) throw appForAllGames()
    if (!app)
      await quotas.allowAnother(WEBHOOKS, () => db.prisma.webhook.count({ where: { userId, appId: null } }))
    await checkUrl(notifications.guard, url)

    const secret = newSecret()
    const owner = app ? { appId: app.id } : { userId }
    const data = { id: randomUUID(), ...owner, allGames, url: url.href, events: events ?? [], secret }
    const row = await withToken(caller, (tokenId) =>
      db.prisma.webhook.create({ data: { ...data, tokenId, createdAt: clock() } }),
    ).catch((error: unknown) => {
      throw isDuplicate(error) ? appHasWebhook() : error
    })
    return { webhook: viewWebhook(row), secret }
  },
})

export const updateWebhook = defineOperation({
  description: 'Changes the named fields of a webhook, and keeps the rest.',
  scope: 'PLAY_OR_OPERATOR',
  notForApps: true,
  route: 'PATCH /webhooks/{webhookId}',
  input: {
    webhookId,
    url: url.nullish(),
    events,
    enabled: flag('Switches it on or off. While it is off, its messages are only in `feed`.').nullish(),
  },
  output: webhookShape,
  async run(call, { webhookId, url, events, enabled }) {
    const { db, clock, notifications, caller } = call
    const { id, disabledAt, url: oldUrl } = await requireWebhook(call, webhookId)
    if (url) await checkUrl(notifications.guard, url)

    const data = {
      ...(url && { url: url.href, failingSince: null, lastFailure: null }),
      ...(events !== undefined && { events: events ?? [] }),
      ...(enabled === true && HEALTHY),
      ...(enabled === false && { disabledAt: disabledAt ?? clock() }),
    }
    // The token that redirects a webhook or switches it on becomes the one whose revocation switches it off.
    const changesToken = (url && url.href !== oldUrl) || (enabled && disabledAt !== null)
    await withToken(caller, (tokenId) =>
      db.prisma.webhook.updateMany({ where: { id }, data: changesToken ? { ...data, tokenId } : data }),
    )
    if (enabled === false) {
      await db.prisma.delivery.updateMany({
        where: { webhookId: id, dueAt: { not: null } },
        data: { dueAt: null, lastFailure: 'The webhook was switched off.' },
      })
    }
    return viewWebhook(await requireWebhook(call, id))
  },
})

export const rotateWebhookSecret = defineOperation({
  description: 'Gives a webhook a new secret. For a while each message is signed with both.',
  scope: 'PLAY_OR_OPERATOR',
  notForApps: true,
  route: 'POST /webhooks/{webhookId}/rotate-secret',
  input: {
    webhookId,
    overlapSeconds: orElse(z.int().min(0).max(MAX_OVERLAP_SECONDS), DAY).describe(
      'How long the old secret signs as well: a day by default, a week at most.',
    ),
  },
  output: newWebhookShape,
  async run(call, { webhookId, overlapSeconds }) {
    const row = await requireWebhook(call, webhookId)
    const secret = newSecret()
    await call.db.prisma.webhook.updateMany({
      where: { id: row.id },
      data: { secret, oldSecret: row.secret, oldSecretUntil: secondsAfter(call.clock(), overlapSeconds) },
    })
    return { webhook: viewWebhook(row), secret }
  },
})

export const deleteWebhook = defineOperation({
  description: 'Removes a webhook with its log.',
  scope: 'PLAY_OR_OPERATOR',
  notForApps: true,
  route: 'DELETE /webhooks/{webhookId}',
  input: { webhookId },
  output: webhookShape,
  async run(call, { webhookId }) {
    const row = await requireWebhook(call, webhookId)
    await call.db.prisma.webhook.deleteMany({ where: { id: row.id } })
    return viewWebhook(row)
  },
})

function viewWebhook(row: Webhook): Shown<typeof webhookShape> {
  return { ...row, clientId: row.appId, events: row.events.length > 0 ? row.events : null }
}

function newSecret(): string {
  return `whsec_${randomBytes(32).toString('base64')}`
}
