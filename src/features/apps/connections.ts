import type { User } from '../../operations/caller.js'
import { dateTime, list, object, type Shown } from '../../operations/fields.js'
import { type Call, defineOperation } from '../../operations/operation.js'
import { defineRefusal } from '../../operations/refusal.js'
import { tokenScope } from '../accounts/tokens.js'
import { appSummaryShape, clientId, summarise } from './app.js'
import { APP_SCOPES } from './scopes.js'

const notConnected = defineRefusal('NOT_FOUND', 'APP_NOT_CONNECTED', {
  en: 'You have not connected this app.',
  ru: 'Это приложение у вас не подключено.',
})

const connectedAppShape = object('ConnectedApp', 'An app that may act for you.', {
  app: appSummaryShape.describe('Which.'),
  scopes: list(tokenScope, 'What it may do, on any of your devices.'),
  connectedAt: dateTime('When you gave the oldest consent that still holds.'),
})

export const connectedApps = defineOperation({
  description: 'Lists the apps that may act for you.',
  scope: 'ACCOUNT',
  route: 'GET /me/connected-apps',
  output: list(connectedAppShape, 'Oldest first.'),
  run: listConnected,
})

export const disconnectApp = defineOperation({
  description: "Revokes all of an app's tokens for you. Its webhook is told no more of you.",
  scope: 'ACCOUNT',
  route: 'DELETE /me/connected-apps/{clientId}',
  input: { clientId },
  output: connectedAppShape,
  async run(call, { clientId: appId }) {
    const { prisma } = call.db
    const userId = call.user.id
    const connected = (await listConnected(call)).find(({ app }) => app.clientId === appId)
    if (!connected) throw notConnected()
    await prisma.$transaction([
      prisma.grant.deleteMany({ where: { userId, appId } }),
      prisma.delivery.deleteMany({ where: { forUserId: userId, webhook: { appId } } }),
    ])
    call.accounts.forget(userId)
    return connected
  },
})

/** A consent counts from when it is given, so that it can be withdrawn before the app has used its code. */
async function listConnected({ db, clock, user }: Call<User>): Promise<Shown<typeof connectedAppShape>[]> {
  const grants = await db.prisma.grant.findMany({
    where: { userId: user.id, expiresAt: { gt: clock() } },
    include: { app: { include: { owner: true } } },
    orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
  })
  return grants
    .filter((grant) => grant === grants.find(({ appId }) => appId === grant.appId))
    .map(({ app, createdAt }) => ({
      app: summarise(app),
      scopes: APP_SCOPES.filter((scope) =>
        grants.some((each) => each.appId === app.id && each.scopes.includes(scope)),
      ),
      connectedAt: createdAt,
    }))
}
