import { randomUUID } from 'node:crypto'
import { rest } from '../rest.js'
import { PASSWORD, type Scene, type Setting } from './scenes.js'

/**
 * Nobody has no token. The outsider and the spectator have no seat, in a private and in a public game. The owner
 * hosts the game and owns whatever else is named, the rival plays against them, and the read-only token is the owner's.
 */
export const ACTORS = ['nobody', 'outsider', 'spectator', 'rival', 'owner', 'readOnly']

const [YES, WHO, NO, HIDDEN] = ['accepted', 'UNAUTHENTICATED', 'FORBIDDEN', 'NOT_FOUND']

const ANYONE = [YES, YES, YES, YES, YES, YES]
const READERS = [WHO, YES, YES, YES, YES, YES]
const WRITERS = [WHO, YES, YES, YES, YES, NO]
const VIEWERS = [HIDDEN, HIDDEN, YES, YES, YES, YES]
const JOINERS = [WHO, HIDDEN, YES, YES, YES, NO]
const PLAYERS = [WHO, HIDDEN, NO, YES, YES, NO]
const THE_SEAT = [WHO, HIDDEN, NO, NO, YES, NO]
const THE_OWNER = [WHO, HIDDEN, HIDDEN, HIDDEN, YES, NO]
const ITS_READERS = [WHO, HIDDEN, HIDDEN, HIDDEN, YES, YES]
const WRITERS_WITHOUT_A_BOT = WRITERS.map((outcome) => (outcome === YES ? 'UNAVAILABLE' : outcome))
const ADMINS = [NO, NO, NO, NO, NO, NO]

const game = ({ gameId }: Scene) => ({ gameId })
const inGame = (more: object) => (scene: Scene) => ({ ...game(scene), ...more })
const user = ({ bystander }: Scene) => ({ userId: bystander.user.id })
const manager = () => ({ title: 'MANAGER' })
const answer = ({ gameId, decisionId }: Scene) => ({ gameId, decisionId, action: { kind: 'roll' } })
const link = async ({ bystander }: Scene) => ({
  code: (await rest(bystander, 'POST /v1/me/sign-in-links')).code,
})
const TOKEN = { name: 'Bot', scopes: ['PLAY'] }
const token = async ({ owner }: Scene) => ({ id: (await rest(owner, 'POST /v1/me/tokens', TOKEN)).token.id })
const address = () => ({ address: 'someone@example.org' })
const ENDPOINT = { url: 'https://bot.example/makler' }
const SLACK = { channel: 'SLACK', ...ENDPOINT }

async function webhook({ owner }: Scene) {
  return { webhookId: (await rest(owner, 'POST /v1/webhooks', ENDPOINT)).webhook.id }
}

async function delivery(scene: Scene) {
  const { webhookId } = await webhook(scene)
  return { deliveryId: (await rest(scene.owner, `POST /v1/webhooks/${webhookId}/ping`)).id }
}

async function channel({ owner }: Scene) {
  await rest(owner, 'PUT /v1/me/chat-webhook', SLACK)
  return { channel: 'SLACK' }
}

type Operation = [
  field: string | null,
  route: string | null,
  setting: Setting,
  outcomes: string[],
  input?: (scene: Scene) => object,
]

/** What each actor gets from each GraphQL field, and from the route that does the same. */
// prettier-ignore
export const OPERATIONS: Operation[] = [
  ['registration', 'GET /registration', 'people', ANYONE],
  ['register', 'POST /users', 'people', ANYONE, () => ({ name: randomUUID() })],
  ['signIn', 'POST /sign-in', 'people', ANYONE, () => ({ name: 'Bystander', password: PASSWORD })],
  ['signInWithLink', 'POST /sign-in/link', 'people', ANYONE, link],
  ['createSignInLink', 'POST /me/sign-in-links', 'people', WRITERS],
  ['signOut', 'POST /sign-out', 'newcomers', READERS],
  ['me', null, 'people', ANYONE],
  ['profile', 'GET /me', 'people', READERS],
  ['updateProfile', 'PATCH /me', 'people', WRITERS, () => ({ timeZone: 'Europe/Moscow' })],
  ['changePassword', 'PUT /me/password', 'newcomers', WRITERS, () => ({ newPassword: PASSWORD })],
  ['deleteAccount', 'POST /me/delete', 'newcomers', WRITERS],
  ['tokens', 'GET /me/tokens', 'people', WRITERS],
  ['createToken', 'POST /me/tokens', 'people', WRITERS, () => TOKEN],
  ['revokeToken', 'DELETE /me/tokens/{id}', 'people', THE_OWNER, token],

  ['titles', 'GET /titles', 'people', ANYONE],
  [null, 'GET /titles/{id}/components', 'people', ANYONE, manager],
  ['leaderboard', 'GET /titles/{id}/leaderboard', 'people', ANYONE, manager],
  [null, 'GET /users/{id}/ratings', 'people', ANYONE, user],
  [null, 'GET /me/ratings', 'people', READERS],
  ['publicGames', 'GET /games', 'open', ANYONE],
  ['myGames', 'GET /me/games', 'running', READERS],
  ['myInvitations', 'GET /me/invitations', 'open', READERS],

  ['createGame', 'POST /games', 'people', WRITERS, () => ({ title: 'MANAGER', seats: 2 })],
  ['invitation', 'GET /invitations/{id}', 'open', ANYONE, ({ invite }) => ({ code: invite })],
  ['joinGame', 'POST /games/{id}/join', 'open', JOINERS, game],
  ['addSalt', 'POST /games/{id}/salt', 'open', PLAYERS, inGame({ salt: 'pepper' })],
  ['invitePlayer', 'POST /games/{id}/invitations', 'open', PLAYERS, inGame({ name: 'Bystander' })],
  ['declineInvitation', 'POST /games/{id}/decline', 'open', WRITERS, game],
  ['leaveGame', 'POST /games/{id}/leave', 'open', JOINERS, game],
  ['startGame', 'POST /games/{id}/start', 'open', THE_SEAT, game],
  ['cancelGame', 'POST /games/{id}/cancel', 'open', THE_SEAT, game],
  ['rematch', 'POST /games/{id}/rematch', 'over', PLAYERS, game],

  ['game', 'GET /games/{id}', 'running', VIEWERS, ({ gameId }) => ({ id: gameId })],
  [null, 'GET /games/{id}/components', 'running', VIEWERS, game],
  [null, 'GET /games/{id}/moves', 'running', VIEWERS, game],
  [null, 'GET /games/{id}/as-of/{seq}', 'running', VIEWERS, inGame({ seq: 1 })],
  [null, 'GET /games/{id}/net-worth', 'running', VIEWERS, game],
  [null, 'GET /games/{id}/unreachable-seats', 'running', VIEWERS, game],
  [null, 'GET /games/{id}/chat', 'running', VIEWERS, game],
  [null, 'GET /games/{id}/ledger.csv', 'running', VIEWERS, game],
  [null, 'GET /games/{id}/export', 'over', VIEWERS, game],
  ['moves', null, 'running', VIEWERS, inGame({ afterSeq: 0 })],
  ['gameChanged', null, 'running', VIEWERS, game],
  ['myTurn', null, 'running', READERS],

  ['sendMessage', 'POST /games/{id}/chat', 'running', PLAYERS, inGame({ text: 'Привет' })],
  ['play', 'POST /games/{id}/moves', 'running', THE_SEAT, answer],
  ['resign', 'POST /games/{id}/resign', 'running', PLAYERS, game],
  ['setOrders', 'PATCH /games/{id}/orders', 'running', PLAYERS, inGame({ maxTurns: 5 })],
  ['carryOn', 'POST /games/{id}/carry-on', 'running', PLAYERS, game],
  ['pauseGame', 'POST /games/{id}/pause', 'running', PLAYERS, game],
  ['resumeGame', 'POST /games/{id}/resume', 'running', PLAYERS, game],
  ['myVacation', 'GET /me/vacation', 'people', READERS],
  ['startVacation', 'POST /me/vacation', 'newcomers', WRITERS, () => ({ days: 1 })],
  ['endVacation', 'DELETE /me/vacation', 'people', WRITERS],

  ['webhooks', 'GET /webhooks', 'people', READERS],
  ['createWebhook', 'POST /webhooks', 'people', WRITERS, () => ENDPOINT],
  ['webhook', 'GET /webhooks/{id}', 'people', ITS_READERS, async (scene) => ({ id: (await webhook(scene)).webhookId })],
  ['updateWebhook', 'PATCH /webhooks/{id}', 'people', THE_OWNER, webhook],
  ['deleteWebhook', 'DELETE /webhooks/{id}', 'people', THE_OWNER, webhook],
  ['rotateWebhookSecret', 'POST /webhooks/{id}/rotate-secret', 'people', THE_OWNER, webhook],
  ['pingWebhook', 'POST /webhooks/{id}/ping', 'people', THE_OWNER, webhook],
  [null, 'GET /webhooks/{id}/deliveries', 'people', ITS_READERS, webhook],
  ['redeliver', 'POST /deliveries/{id}/redeliver', 'people', THE_OWNER, delivery],

  ['notifications', 'GET /me/notifications', 'people', READERS],
  ['setNotificationTimes', 'PATCH /me/notifications', 'people', WRITERS, () => ({ digestAt: '09:00' })],
  ['setMailAddress', 'PUT /me/mail-address', 'people', WRITERS, address],
  ['requestSignInLink', 'POST /sign-in/mail', 'people', ANYONE, address],
  ['setChatWebhook', 'PUT /me/chat-webhook', 'people', WRITERS, () => SLACK],
  ['linkTelegram', 'POST /me/telegram-link', 'people', WRITERS_WITHOUT_A_BOT],
  ['setChannelKinds', 'PATCH /me/channels/{channel}', 'newcomers', THE_OWNER, async (scene) => ({ ...(await channel(scene)), kinds: [] })],
  ['testChannel', 'POST /me/channels/{channel}/test', 'newcomers', THE_OWNER, channel],
  ['removeChannel', 'DELETE /me/channels/{channel}', 'people', WRITERS, channel],

  ['admin', null, 'people', ADMINS],
  ['endGame', null, 'running', ADMINS, game],
  ['extendDeadline', null, 'running', ADMINS, inGame({ seconds: 60 })],
  ['handSeatToBot', null, 'running', ADMINS, inGame({ seat: 1 })],
  ['suspendUser', null, 'people', ADMINS, user],
  ['reinstateUser', null, 'people', ADMINS, user],
  ['retryDeliveries', null, 'people', ADMINS],
]
