import { z } from 'zod'
import type { User } from '../../operations/caller.js'
import { id, object } from '../../operations/fields.js'
import { line } from '../../operations/input.js'
import { type Call, defineOperation } from '../../operations/operation.js'
import { blocks } from '../accounts/blocks.js'
import { userShape } from '../accounts/users.js'
import { ORGANISING, storeAct } from './acts.js'
import { readInvite } from './invites.js'
import { leagueClosedToYou, leagueFull, leagueOver, leagueStarted, noSuchMember } from './refusals.js'
import { replaceMember } from './replacement.js'
import {
  admitOrganiser,
  admitToLeague,
  isLeagueOver,
  type League,
  lockLeague,
  type Queryable,
  readLeague,
} from './store.js'
import { leagueFields, leagueId, leagueShape, showLeague, viewLeague } from './view.js'

export const MAX_MEMBERS = 200

const inviteCode = z
  .string()
  .trim()
  .toLowerCase()
  .pipe(line(200))
  .describe("The league's invite code, or a code from `offerLeaguePlace`.")

export const leagueInvitation = defineOperation({
  description: 'Reads the league behind an invite code. It needs no token.',
  scope: 'OPTIONAL',
  route: 'GET /league-invitations/{code}',
  graphql: { nullable: true },
  input: { code: inviteCode },
  output: object('LeagueInvitation', 'What an invite code shows of its league.', {
    leagueId: id('The league.'),
    ...leagueFields,
    myStatus: leagueShape.shape.myStatus,
    replaces: userShape.describe('Whose place the code gives, if it is for a replacement.').nullable(),
  }),
  async run(call, { code }) {
    const invite = await readInvite(call.db.sql, code)
    return Object.assign(viewLeague(call, await readLeague(call.db.sql, invite.leagueId, call.user)), invite)
  },
})

export const joinLeague = defineOperation({
  description:
    'Joins a league before it starts, or later in place of a dropout. Joining again changes nothing.',
  scope: 'PLAY',
  route: 'POST /leagues/join',
  input: { invite: inviteCode },
  output: leagueShape,
  async run(call, { invite }) {
    const { db, user } = call
    const { leagueId, replaces } = await readInvite(db.sql, invite)
    const { organiser, myStatus } = await readLeague(db.sql, leagueId, user)
    if (myStatus === null && (await blocks(db.sql, organiser.id, user.id))) throw leagueClosedToYou()
    await (replaces ? replaceMember(call, leagueId, invite) : addMember(call, leagueId))
    return showLeague(call, leagueId)
  },
})

async function addMember({ db, clock, user }: Call<User>, leagueId: string): Promise<void> {
  await db.sql.begin(async (tx) => {
    // A deletion of this account either waits for the join, or has happened and prevents it.
    const living = await tx`SELECT FROM users WHERE id = ${user.id} AND deleted_at IS NULL FOR KEY SHARE`
    if (living.count === 0) throw leagueClosedToYou()
    const league = await lockLeague(tx, leagueId, user)
    if (league.myStatus === 'PLAYING') return
    if (league.status !== 'OPEN') throw isLeagueOver(league) ? leagueOver() : leagueStarted()
    if (league.memberCount >= MAX_MEMBERS) throw leagueFull({ max: MAX_MEMBERS })
    await tx`INSERT INTO league_members (league_id, user_id, joined_at) VALUES (${leagueId}, ${user.id}, ${clock()})`
  })
}

export const leaveLeague = defineOperation({
  description:
    'Leaves a league. After its start, your results stay, and so does your seat in a running game.',
  scope: 'PLAY',
  route: 'POST /leagues/{leagueId}/leave',
  input: { leagueId },
  async run({ db, user }, { leagueId }) {
    await db.sql.begin(async (tx) => {
      const league = admitToLeague(await lockLeague(tx, leagueId, user), user)
      if (league.myStatus === 'PLAYING') await dropMember(tx, league, user.id, 'LEFT')
    })
  },
})

export const removeLeagueMember = defineOperation({
  description: 'Removes a member from a league that you organise, as if they had left.',
  scope: 'PLAY',
  route: 'POST /leagues/{leagueId}/members/{userId}/remove',
  input: { leagueId, userId: id('The member.') },
  output: leagueShape,
  async run(call, { leagueId, userId }) {
    const { db, quotas, clock, user } = call
    await quotas.spend(ORGANISING, user.id)
    await db.sql.begin(async (tx) => {
      const league = admitOrganiser(await lockLeague(tx, leagueId, user), user)
      const isRemoved =
        z.guid().safeParse(userId).success && (await dropMember(tx, league, userId, 'REMOVED'))
      if (!isRemoved) throw noSuchMember()
      await storeAct(tx, { kind: 'MEMBER_REMOVED', leagueId, userId, at: clock() })
    })
    return showLeague(call, leagueId)
  },
})

/** Gives whether they were playing. Before the start, nothing of them is kept. */
async function dropMember(
  tx: Queryable,
  league: League,
  userId: string,
  status: 'LEFT' | 'REMOVED',
): Promise<boolean> {
  if (isLeagueOver(league)) throw leagueOver()
  const where = tx`league_id = ${league.id} AND user_id = ${userId} AND status = 'PLAYING'`
  const { count } = await (league.status === 'OPEN'
    ? tx`DELETE FROM league_members WHERE ${where}`
    : tx`UPDATE league_members SET status = ${status} WHERE ${where}`)
  return count > 0
}
