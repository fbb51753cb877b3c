import { describe, expect, it } from 'vitest'
import { features } from '../../src/features/index.js'
import { HIDDEN_FROM_APPS } from '../../src/features/notifications/notices.js'
import { ChannelKind } from '../../src/infra/database/database.js'
import { operationsOf } from '../../src/operations/feature.js'
import { NOTICES } from '../../src/operations/notice.js'
import { pascalCase } from '../../src/operations/spelling.js'
import { eventKindsOf } from '../../src/rules/engine/evolve.js'
import { titles } from '../../src/rules/titles/index.js'
import { SEED } from '../support/server.js'
import { startSmtp } from '../support/smtp.js'
import { comparable } from '../support/twins/compare.js'
import { readableFields } from '../support/twins/selection.js'
import { playStory } from '../support/twins/story.js'
import { openWorld } from '../support/twins/world.js'

/*
 * One story is played on two servers, with other secrets. Whatever is added to the API or declared as a notice fails
 * the last tests here until the story reaches it. A new field of a type that is reached is read with no change.
 */

/** Types that are asked for, but that the story does not bring about. None holds a secret of another player. */
const TYPES_NOT_REACHED = `BusinessmanRoulettePlay Claim CosmosLoan FailingEndpoint FailingEndpointEdge
  OnlineBotEdge QuietHours RatRaceAsset RatRaceCredit RatRaceCreditTerms
  RatRaceShareholding Rating RatingChange RatingEdge TimeBank`.split(/\s+/)

/** Mutations of a person's own account and addresses, and an admin's, whose replies tell nothing of a game's secrets. */
const MUTATIONS_NOT_TRIED =
  `annulGames authorizeApp becomeBot changeName changePassword createRecoveryLink createSignInLink
  createToken deleteAccount deleteApp deleteWebhook disconnectApp endGame endVacation goOffline linkTelegram redeliver
  register registerApp reinstateUser removeChannel removePushDevice requestSignInLink resolveReport retryDeliveries
  revokeToken rotateWebhookSecret setChannelKinds setMailAddress setNotificationTimes signIn signInWithLink signOut
  startVacation stayOnline suspendUser unblockUser updateApp updateProfile updateWebhook`.split(/\s+/)

const smtp = await startSmtp()

async function play(isTwin: boolean) {
  const world = await openWorld(isTwin, smtp)
  const secrets = await playStory(world)
  return { ...world, secrets, ways: await world.collectMessages() }
}

let played
const worlds = () => (played ??= Promise.all([play(false), play(true)]))

describe('C12 two servers that differ only in secrets', { timeout: 480_000 }, () => {
  it('look the same by every query, route, subscription, message and feed', async () => {
    const [{ seen }, { seen: inTwin }] = await worlds()
    expect(Object.keys(inTwin)).toEqual(Object.keys(seen))
    for (const key of Object.keys(seen)) expect(comparable(inTwin, key), key).toEqual(comparable(seen, key))
  })

  it('do differ for those who hold the secrets', async () => {
    const [{ secrets }, { secrets: inTwin }] = await worlds()
    for (const name of Object.keys(secrets)) expect(inTwin[name], name).not.toEqual(secrets[name])
    expect(inTwin.deals).toContain('AGREED')
    expect(inTwin.deputies.actions).toContainEqual({ kind: 'buy' })
  })

  it('show nobody the seed of a running game, which is the same in both', async () => {
    const [{ seen }] = await worlds()
    expect(Object.keys(seen).filter((key) => JSON.stringify(seen[key]).includes(SEED))).toEqual([])
  })

  it('give a rival what a bot needs, and a feed that equals their webhook', async () => {
    const [{ seen }] = await worlds()
    for (const field of ['game', 'deal']) {
      const { observation } = seen[`vera: everything: ${field}`].data[field]
      expect(JSON.parse(observation)).toHaveProperty('known.position.state.turn.auction')
      expect(seen[`vera: everything: GET /v1/${field}s/{id}/observation`].body).toEqual({ observation })
    }
    expect(comparable(seen, 'vera: messages: feed')).toEqual(comparable(seen, 'vera: messages: webhook'))
  })

  it('are compared by every field and subscription, and by every event that has a secret', async () => {
    const [{ answered }] = await worlds()
    const plainEvents = titles
      .flatMap((title) => eventKindsOf(title))
      .filter(({ secrets }) => Object.keys(secrets).length === 0)
      .map(({ type }) => `${pascalCase(type)}Event`)
    const isExcused = (type: string) => TYPES_NOT_REACHED.includes(type) || plainEvents.includes(type)
    expect(
      readableFields().filter((field) => !answered.has(field) && !isExcused(field.split('.')[0])),
    ).toEqual([])
  })

  it('are compared by every route and mutation', async () => {
    const [, { answered, tried }] = await worlds()
    const missed = operationsOf(features).filter(({ kind, name, route }) =>
      kind === 'mutation' ? !tried.has(name) : route && !answered.has(name),
    )
    expect(missed.map(({ name }) => name).sort()).toEqual(MUTATIONS_NOT_TRIED.toSorted())
  })

  it('are compared by every notice, in every way that it is sent', async () => {
    const [{ ways }] = await worlds()
    const declared = [...NOTICES.values()].flatMap(({ type, people, isPublic }) =>
      [
        ...['webhook', 'feed'],
        ...(HIDDEN_FROM_APPS.includes(type) ? [] : ["an app's webhook"]),
        ...(isPublic ? ["an operator's webhook"] : []),
        ...(people ? Object.values(ChannelKind) : []),
      ].map((way) => `${type} by ${way}`),
    )
    const greetings = /^(channel\.hello|mail\.confirm) /
    expect([...ways].filter((way) => !greetings.test(way)).sort()).toEqual(declared.sort())
  })
})
