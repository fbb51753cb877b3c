import { randomUUID } from 'node:crypto'
import { expect } from 'vitest'
import { gameShape } from '../../../src/features/games/views/game.js'
import { newSubscription } from '../push-service.js'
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

const user = ({ bystander }: Scene) => ({ userId: bystander.user.id })
const manager = () => ({ title: 'MANAGER' })
const answer = ({ decisionId }: Scene) => ({ decisionId, action: { kind: 'roll' } })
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

async function invitee(scene: Scene) {
  await rest(scene.owner, `POST /v1/games/${scene.gameId}/invitations`, { name: 'Bystander' })
  return user(scene)
}

const subscription = () => newSubscription('https://push.example').input

async function pushDevice({ owner }: Scene) {
  return { id: (await rest(owner, 'POST /v1/me/push/devices', subscription())).id }
}

const webhookById = async (scene: Scene) => ({ id: (await webhook(scene)).webhookId })

async function feedStart({ client }: Scene) {
  return client.user.id ? { after: (await rest(client, 'GET /v1/me/feed?first=0')).pageInfo.endCursor } : {}
}

const APP = { name: 'Pocket', redirectUris: ['https://app.example/back'] }
const app = async ({ owner }: Scene) => ({ clientId: (await rest(owner, 'POST /v1/apps', APP)).app.clientId })

async function appRequest(scene: Scene) {
  const pkce = `code_challenge=${'a'.repeat(43)}&code_challenge_method=S256`
  return { query: `response_type=code&client_id=${(await app(scene)).clientId}&${pkce}` }
}

async function connectedApp(scene: Scene) {
  const { query } = await appRequest(scene)
  await rest(scene.owner, 'POST /v1/me/connected-apps', { query })
  return { clientId: new URLSearchParams(query).get('client_id') }
}

const IN_THE_LEAGUE = [HIDDEN, HIDDEN, HIDDEN, YES, YES, YES]
const THE_ORGANISER = [WHO, HIDDEN, HIDDEN, NO, YES, NO]

/** A private league of the owner's, which the rival and the bystander have joined. */
async function league({ owner, rival, bystander }: Scene) {
  const terms = { name: 'Cup', rounds: 1, title: 'MANAGER', seats: 2 }
  const { id, invite } = await owner.mutate('createLeague', terms, 'id invite')
  for (const member of [rival, bystander]) await member.mutate('joinLeague', { invite }, 'id')
  return id
}

const leagueById = async (scene: Scene) => ({ id: await league(scene) })
const leagueToRun = async (scene: Scene) => ({ leagueId: await league(scene) })

type Expectation = [setting: Setting, outcomes: unknown[], input?: (scene: Scene) => object]

/**
 * What each actor must get from an operation. Its declaration gives a row: the scope turns away whoever lacks it,
 * and a private game is hidden from an outsider. `EXACT` tightens that for operations that tell more actors apart.
 */
export function expectationOf({ name, scope, parent, input }): Expectation {
  if (name in EXACT) return EXACT[name]
  const access = (parent?.scope ?? scope).replace('_OR_OPERATOR', '')
  const isAboutGame = 'gameId' in input || parent?.output === gameShape
  const admitted = expect.not.stringMatching(/^(UNAUTHENTICATED|INTERNAL)$/)
  const hidden = isAboutGame ? expect.stringMatching(/^(NOT_FOUND|INVALID_INPUT)$/) : admitted
  const needsToken = access !== 'NONE' && access !== 'OPTIONAL'
  const writes = access === 'PLAY' || access === 'ACCOUNT'
  const outcomes = [needsToken ? WHO : hidden, hidden, admitted, admitted, admitted, writes ? NO : admitted]
  return [isAboutGame ? 'running' : 'newcomers', access === 'ADMIN' ? ADMINS : outcomes]
}

// prettier-ignore
export const EXACT: Record<string, Expectation> = {
  registration: ['people', ANYONE],
  register: ['people', ANYONE, () => ({ name: randomUUID() })],
  signIn: ['people', ANYONE, () => ({ name: 'Bystander', password: PASSWORD })],
  signInWithLink: ['people', ANYONE, link],
  createSignInLink: ['people', WRITERS],
  createRecoveryLink: ['newcomers', WRITERS],
  changeName: ['newcomers', WRITERS, () => ({ name: randomUUID() })],
  signOut: ['newcomers', READERS],
  me: ['people', ANYONE],
  profile: ['people', READERS],
  updateProfile: ['people', WRITERS, () => ({ timeZone: 'Europe/Moscow' })],
  changePassword: ['newcomers', WRITERS, () => ({ newPassword: PASSWORD })],
  deleteAccount: ['newcomers', WRITERS],
  tokens: ['people', WRITERS],
  createToken: ['people', WRITERS, () => TOKEN],
  revokeToken: ['people', THE_OWNER, token],

  myApps: ['people', WRITERS],
  registerApp: ['people', WRITERS, () => APP],
  updateApp: ['people', THE_OWNER, app],
  deleteApp: ['people', THE_OWNER, app],
  authorizationRequest: ['people', ANYONE, appRequest],
  authorizeApp: ['people', WRITERS, appRequest],
  connectedApps: ['people', WRITERS],
  disconnectApp: ['people', THE_OWNER, connectedApp],

  titles: ['people', ANYONE],
  title: ['people', ANYONE, () => ({ id: 'MANAGER' })],
  titleComponents: ['people', ANYONE, manager],
  figuresOfTitle: ['people', ANYONE, manager],
  presets: ['people', ANYONE, manager],
  leaderboard: ['people', ANYONE, manager],
  userRatings: ['people', ANYONE, user],
  user: ['people', ANYONE, () => ({ name: 'Bystander' })],
  userById: ['people', ANYONE, user],
  punctuality: ['people', ANYONE, user],
  finishedGames: ['people', ANYONE, user],
  ratingChanges: ['over', VIEWERS],
  review: ['over', VIEWERS],
  myRatings: ['people', READERS],
  publicGames: ['open', ANYONE],
  myGames: ['running', READERS],
  myInvitations: ['open', READERS],

  createGame: ['people', WRITERS, () => ({ title: 'MANAGER', seats: 2 })],
  invitation: ['open', ANYONE, ({ invite }) => ({ code: invite })],
  unwelcome: ['open', ANYONE, ({ invite }) => ({ code: invite })],
  joinGame: ['open', JOINERS],
  addSalt: ['open', PLAYERS, () => ({ salt: 'pepper' })],
  invitePlayer: ['open', PLAYERS, () => ({ name: 'Bystander' })],
  declineInvitation: ['open', WRITERS],
  leaveGame: ['open', JOINERS],
  startGame: ['open', THE_SEAT],
  cancelGame: ['open', THE_SEAT],
  rematch: ['over', PLAYERS],
  removePlayer: ['open', THE_SEAT, invitee],
  reportUser: ['people', WRITERS, user],
  abortableUntil: ['running', VIEWERS],
  blockUser: ['newcomers', WRITERS, user],
  unblockUser: ['people', WRITERS, user],
  blockedUsers: ['people', READERS],

  game: ['running', VIEWERS],
  gameComponents: ['running', VIEWERS],
  gameRules: ['running', VIEWERS],
  moves: ['running', VIEWERS],
  asOf: ['running', VIEWERS, () => ({ seq: 1 })],
  netWorthHistory: ['running', VIEWERS],
  unreachableSeats: ['running', VIEWERS],
  chat: ['running', VIEWERS],
  ledger: ['running', VIEWERS],
  exportGame: ['over', VIEWERS],
  watchMoves: ['running', VIEWERS, () => ({ afterSeq: 0 })],
  gameChanged: ['running', VIEWERS],
  myTurn: ['running', READERS],
  waitingGames: ['running', READERS],
  waitingGamesChanged: ['running', READERS],

  sendMessage: ['running', PLAYERS, () => ({ text: 'Привет' })],
  play: ['running', THE_SEAT, answer],
  resign: ['running', PLAYERS],
  setOrders: ['running', PLAYERS, () => ({ maxTurns: 5 })],
  carryOn: ['running', PLAYERS],
  markSeen: ['running', PLAYERS, () => ({ seq: 1 })],
  offerSeat: ['running', THE_SEAT, () => ({ seat: 0 })],
  tradable: ['running', VIEWERS],
  deals: ['running', VIEWERS],
  pauseGame: ['running', PLAYERS],
  resumeGame: ['running', PLAYERS],
  myVacation: ['people', READERS],
  startVacation: ['newcomers', WRITERS, () => ({ days: 1 })],
  endVacation: ['people', WRITERS],

  league: ['people', IN_THE_LEAGUE, leagueById],
  leagueResults: ['people', IN_THE_LEAGUE, leagueById],
  cancelLeague: ['people', THE_ORGANISER, leagueToRun],
  removeLeagueMember: ['people', THE_ORGANISER, async (scene) => ({ ...(await leagueToRun(scene)), ...user(scene) })],
  endTable: ['running', [WHO, HIDDEN, NO, NO, NO, NO]],

  webhooks: ['people', READERS],
  createWebhook: ['people', WRITERS, () => ENDPOINT],
  webhook: ['people', ITS_READERS, webhookById],
  updateWebhook: ['people', THE_OWNER, webhook],
  deleteWebhook: ['people', THE_OWNER, webhook],
  rotateWebhookSecret: ['people', THE_OWNER, webhook],
  pingWebhook: ['people', THE_OWNER, webhook],
  deliveries: ['people', ITS_READERS, webhookById],
  redeliver: ['people', THE_OWNER, delivery],
  feed: ['people', READERS],
  watchFeed: ['people', READERS, feedStart],

  notifications: ['people', READERS],
  setNotificationTimes: ['people', WRITERS, () => ({ digestAt: '09:00' })],
  setMailAddress: ['people', WRITERS, address],
  requestSignInLink: ['people', ANYONE, address],
  setChatWebhook: ['people', WRITERS, () => SLACK],
  linkTelegram: ['people', WRITERS_WITHOUT_A_BOT],
  setChannelKinds: ['newcomers', THE_OWNER, async (scene) => ({ ...(await channel(scene)), kinds: [] })],
  testChannel: ['newcomers', THE_OWNER, channel],
  removeChannel: ['people', WRITERS, channel],
  webPush: ['people', READERS],
  addPushDevice: ['newcomers', WRITERS, subscription],
  removePushDevice: ['newcomers', THE_OWNER, pushDevice],

}
