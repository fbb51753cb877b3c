import { randomBytes } from 'node:crypto'
import type { TransactionSql } from 'postgres'
import type { User } from '../../operations/caller.js'
import { id, object, text } from '../../operations/fields.js'
import { type Call, defineOperation } from '../../operations/operation.js'
import { defineRefusal } from '../../operations/refusal.js'
import { isPlaying } from '../../rules/engine/state.js'
import { hashSecret } from '../accounts/secrets.js'
import { readVacation } from '../games/clocks/vacation-store.js'
import { hasStandIn, seatAt } from '../games/game.js'
import { passSeat } from '../games/pass-seat.js'
import { type Act, announceAct, storeAct } from './acts.js'
import { readInvite } from './invites.js'
import { leagueNotStarted, leagueOver, noSuchLeagueInvite, noSuchMember } from './refusals.js'
import { admitOrganiser, type League, lockLeague, type Member, type Queryable, readMembers } from './store.js'
import { leagueId } from './view.js'

const MAX_REPLACEMENTS = 100

const notADropout = defineRefusal('ILLEGAL_ACTION', 'NOT_A_DROPOUT', {
  en: 'Only a member who has left, was removed or has a bot standing in can be replaced, and only once.',
  ru: 'Заменить можно только того, кто вышел, исключён или за кого играет бот, и только один раз.',
})

const alreadyAMember = defineRefusal('ILLEGAL_ACTION', 'ALREADY_A_MEMBER', {
  en: 'Someone who plays or has played in this league cannot replace another member.',
  ru: 'Тот, кто играет или играл в этой лиге, не может заменить другого участника.',
})

const tooManyReplacements = defineRefusal(
  'LIMIT_EXCEEDED',
  'TOO_MANY_REPLACEMENTS',
  ({ max }: { max: number }) => ({
    en: `A league may replace at most ${max} members.`,
    ru: `Замен в лиге может быть не больше ${max}.`,
  }),
)

export function isDropout({ status, isSuspended, seat }: Member): boolean {
  return status === 'PLAYING' ? isSuspended || (seat?.standIn ?? false) : status !== 'REPLACED'
}

export const offerLeaguePlace = defineOperation({
  description:
    "Makes a one-time code by which a newcomer takes a dropout's place in a league that you organise. It replaces your earlier code for that place.",
  scope: 'PLAY',
  route: 'POST /leagues/{leagueId}/members/{userId}/offer',
  rest: { status: 201 },
  input: { leagueId, userId: id('The dropout.') },
  output: object('LeaguePlaceOffer', "A one-time link to a member's place. It is shown only once.", {
    code: text('For `joinLeague`. The web client takes it at `/leagues/join/<code>`.'),
  }),
  async run({ db, user }, { leagueId, userId }) {
    const code = randomBytes(16).toString('hex')
    await db.sql.begin(async (tx) => {
      checkDropout(
        admitOrganiser(await lockLeague(tx, leagueId, user), user),
        await readMembers(tx, leagueId),
        userId,
      )
      await tx`
        UPDATE league_members SET replacement_hash = ${hashSecret(code)} WHERE league_id = ${leagueId} AND user_id = ${userId}`
    })
    return { code }
  },
})

function checkDropout({ status }: League, members: readonly Member[], userId: string): Member {
  if (status !== 'ACTIVE') throw status === 'OPEN' ? leagueNotStarted() : leagueOver()
  const member = members.find(({ user }) => user.id === userId)
  if (!member) throw noSuchMember()
  if (!isDropout(member)) throw notADropout()
  if (members.filter((each) => each.status === 'REPLACED').length >= MAX_REPLACEMENTS)
    throw tooManyReplacements({ max: MAX_REPLACEMENTS })
  return member
}

/** Gives a dropout's place to the caller, with their seat at a running table if they have given that up too. */
export async function replaceMember(
  { db, games, clock, caller, user }: Call<User>,
  leagueId: string,
  code: string,
): Promise<void> {
  async function lockDropout(tx: TransactionSql): Promise<Member> {
    const league = await lockLeague(tx, leagueId, user)
    const { replaces } = await readInvite(tx, code)
    if (!replaces) throw noSuchLeagueInvite()
    if (league.myStatus !== null) throw alreadyAMember()
    return checkDropout(league, await readMembers(tx, leagueId), replaces.id)
  }
  const { seat, status, user: dropout } = await db.sql.begin(lockDropout)
  const act: Act = {
    kind: 'MEMBER_REPLACED',
    leagueId,
    userId: dropout.id,
    replacementId: user.id,
    at: clock(),
  }

  if (seat) {
    const { gameId, index } = seat
    const { until: awayUntil } = await readVacation(db.sql, user.id)
    const { result: hasPassed } = await games.change(
      gameId,
      (draft) => {
        const held = seatAt(draft.record, index)
        // Removing a member must not be a way to take a seat, and its secrets, from someone who is playing it.
        const isGivenUp = hasStandIn(held) || (status === 'LEFT' && held.user?.id === dropout.id)
        const isInPlay =
          draft.record.status === 'ACTIVE' && draft.match && isPlaying(draft.match.state, index)
        if (!isGivenUp || !isInPlay) return false
        passSeat(draft, index, user, awayUntil)
        draft.alsoStore(async (tx) => {
          await lockDropout(tx)
          await swapMembers(tx, leagueId, dropout, user, act.at)
          await tx`UPDATE league_seats SET user_id = ${user.id} WHERE game_id = ${gameId} AND seat = ${index}`
        })
        announceAct(draft, act)
        return true
      },
      { budget: caller.budget },
    )
    if (hasPassed) return
  }
  await db.sql.begin(async (tx) => {
    await lockDropout(tx)
    await swapMembers(tx, leagueId, dropout, user, act.at)
    await storeAct(tx, act)
  })
}

async function swapMembers(
  tx: Queryable,
  leagueId: string,
  dropout: User,
  newcomer: User,
  now: Date,
): Promise<void> {
  await tx`
    UPDATE league_members SET status = 'REPLACED', replacement_hash = NULL WHERE league_id = ${leagueId} AND user_id = ${dropout.id}`
  await tx`INSERT INTO league_members (league_id, user_id, joined_at) VALUES (${leagueId}, ${newcomer.id}, ${now})`
}
