import { randomBytes, randomUUID } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import { HOUR } from '../../infra/clock.js'
import { defineQuota, defineRate } from '../../infra/limits/quotas.js'
import { WORK } from '../../operations/budget.js'
import { whole } from '../../operations/fields.js'
import { trimmedLine } from '../../operations/input.js'
import { defineOperation } from '../../operations/operation.js'
import { defineRefusal } from '../../operations/refusal.js'
import { keyReused } from '../games/refusals.js'
import { gameTermsInput, installedTitle, MAX_NAME_LENGTH, termsBody, termsOf } from '../games/terms-input.js'
import { leagueOver } from './refusals.js'
import { changeRound, closeLeague, countResults, MIN_MEMBERS, openRound, playersAmong } from './rounds.js'
import { admitOrganiser, readMembers } from './store.js'
import { leagueId, leagueShape, showLeague } from './view.js'

const MAX_ROUNDS = 50
const LIVE_LEAGUES = defineQuota('TOO_MANY_LEAGUES', {
  max: 20,
  of: { en: 'leagues of its own that are not over', ru: 'своих незавершённых лиг' },
})
const CREATING = defineRate('TOO_MANY_NEW_LEAGUES', {
  max: 30,
  seconds: HOUR,
  of: { en: 'new leagues', ru: 'новых лиг' },
})

const tooFewMembers = defineRefusal('ILLEGAL_ACTION', 'TOO_FEW_MEMBERS', {
  en: 'A league needs at least two members.',
  ru: 'В лиге должно быть хотя бы два участника.',
})

const leagueInput = {
  name: trimmedLine(MAX_NAME_LENGTH)
    .min(1)
    .describe(`Its name, and its games', in at most ${MAX_NAME_LENGTH} characters.`),
  rounds: whole(`How many games each member plays, from 1 to ${MAX_ROUNDS}.`).min(1).max(MAX_ROUNDS),
}

export const createLeague = defineOperation({
  description:
    'Opens a league that you organise. You play only if you join it. `seats` is the size that its tables should have, and `fixedOrder` is true by default.',
  scope: 'PLAY',
  route: 'POST /leagues',
  rest: { status: 201, body: termsBody('league', leagueInput) },
  input: { ...gameTermsInput, ...leagueInput },
  output: leagueShape,
  async run(call, input) {
    const { db, games, quotas, clock, user } = call
    const { rounds, idempotencyKey } = input
    const { name, options, ...others } = termsOf(installedTitle(games, input.title), input)
    const terms = { ...others, options: { fixedOrder: true, ...options } }
    const own = { organiserId: user.id }

    if (
      idempotencyKey === null ||
      (await db.prisma.league.count({ where: { ...own, idempotencyKey } })) === 0
    ) {
      await quotas.allowAnother(LIVE_LEAGUES, () =>
        db.prisma.league.count({ where: { ...own, finishedAt: null } }),
      )
      await quotas.spend(CREATING, user.id)
    }
    const id = randomUUID()
    const { count } = await db.sql`
      INSERT INTO leagues (id, name, organiser_id, invite, terms, rounds, idempotency_key, created_at)
      VALUES (${id}, ${name}, ${user.id}, ${randomBytes(10).toString('hex')}, ${JSON.stringify(terms)}::text::json,
        ${rounds}, ${idempotencyKey}, ${clock()})
      ON CONFLICT (organiser_id, idempotency_key) DO NOTHING`
    if (count > 0) return showLeague(call, id)

    const earlier = await db.prisma.league.findFirstOrThrow({ where: { ...own, idempotencyKey } })
    if (!isDeepStrictEqual([earlier.name, earlier.rounds, earlier.terms], [name, rounds, terms]))
      throw keyReused()
    return showLeague(call, earlier.id)
  },
})

export const startLeague = defineOperation({
  description:
    'Closes the entries of a league that you organise, and opens round 1. Starting again changes nothing.',
  scope: 'PLAY',
  route: 'POST /leagues/{leagueId}/start',
  input: { leagueId },
  output: leagueShape,
  async run(call, { leagueId }) {
    const { games, user, caller } = call
    await changeRound(games, leagueId, user, async (tx, league) => {
      if (admitOrganiser(league, user).status === 'CANCELLED') throw leagueOver()
      if (league.status !== 'OPEN') return []
      const players = playersAmong(await readMembers(tx, leagueId))
      if (players.length < MIN_MEMBERS) throw tooFewMembers()
      caller.budget?.spend(players.length * WORK.seatedMember)
      return openRound(games, tx, league, players)
    })
    return showLeague(call, leagueId)
  },
})

export const cancelLeague = defineOperation({
  description: 'Calls off a league that you organise. Its running games go on, and count for nothing in it.',
  scope: 'PLAY',
  route: 'POST /leagues/{leagueId}/cancel',
  input: { leagueId },
  output: leagueShape,
  async run(call, { leagueId }) {
    const { games, user, clock } = call
    await changeRound(games, leagueId, user, async (tx, league) => {
      if (admitOrganiser(league, user).status === 'FINISHED') throw leagueOver()
      if (league.status === 'CANCELLED') return []
      await countResults(tx, leagueId)
      await closeLeague(tx, league, 'CANCELLED', clock())
      return []
    })
    return showLeague(call, leagueId)
  },
})
