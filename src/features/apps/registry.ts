import type { App } from '../../infra/database/generated/client.js'
import { defineQuota } from '../../infra/limits/quotas.js'
import { dateTime, list, object, type Shown, text } from '../../operations/fields.js'
import { orElse } from '../../operations/input.js'
import { defineOperation } from '../../operations/operation.js'
import { userName } from '../accounts/names.js'
import { requireOwnApp } from '../accounts/own-app.js'
import { clientId } from './app.js'
import { redirectUris } from './redirect-uris.js'

const APPS = defineQuota('TOO_MANY_APPS', { max: 20, of: { en: 'apps', ru: 'приложений' } })

const appShape = object('App', 'An OAuth client that you have registered.', {
  clientId,
  name: text('What the consent page calls it.'),
  redirectUris: list(text('An address.'), 'Where users may be sent back to.'),
  createdAt: dateTime('When it was registered.'),
})

const NAME = 'What the consent page calls it, in up to 40 characters.'

export const myApps = defineOperation({
  description: 'Lists the apps that you have registered.',
  scope: 'ACCOUNT',
  route: 'GET /apps',
  output: list(appShape, 'Oldest first.'),
  async run({ db, user }) {
    const rows = await db.prisma.app.findMany({
      where: { ownerId: user.id },
      orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
    })
    return rows.map(viewApp)
  },
})

export const registerApp = defineOperation({
  description: 'Registers an app that people can let act for them. It has no secret, and uses PKCE instead.',
  scope: 'ACCOUNT',
  route: 'POST /apps',
  rest: { status: 201 },
  input: { name: userName.describe(NAME), redirectUris },
  output: object('NewApp', 'An app that has just been registered.', { app: appShape }),
  async run({ db: { prisma }, clock, quotas, user: { id: ownerId } }, input) {
    await quotas.allowAnother(APPS, () => prisma.app.count({ where: { ownerId } }))
    return { app: viewApp(await prisma.app.create({ data: { ...input, ownerId, createdAt: clock() } })) }
  },
})

export const updateApp = defineOperation({
  description: 'Changes the named fields of an app of yours. Its users stay connected.',
  scope: 'ACCOUNT',
  route: 'PATCH /apps/{clientId}',
  input: {
    clientId,
    name: orElse(userName, undefined).describe(NAME),
    redirectUris: orElse(redirectUris, undefined).describe('Replaces the whole list.'),
  },
  output: appShape,
  async run(call, { clientId, ...data }) {
    const { id } = await requireOwnApp(call.db, call.user, clientId)
    await call.db.prisma.app.updateMany({ where: { id }, data })
    return viewApp(await requireOwnApp(call.db, call.user, id))
  },
})

export const deleteApp = defineOperation({
  description: 'Removes an app of yours, with its webhook and the tokens of all its users.',
  scope: 'ACCOUNT',
  route: 'DELETE /apps/{clientId}',
  input: { clientId },
  output: appShape,
  async run(call, { clientId }) {
    const app = await requireOwnApp(call.db, call.user, clientId)
    await call.db.prisma.app.deleteMany({ where: { id: app.id } })
    return viewApp(app)
  },
})

function viewApp({ id, name, redirectUris, createdAt }: App): Shown<typeof appShape> {
  return { clientId: id, name, redirectUris, createdAt }
}
