import type { LeagueStatus, MemberStatus } from '../../infra/database/generated/client.js'
import { WORK } from '../../operations/budget.js'
import { dateTime, enumOf, flag, id, object, type Shown, text, whole } from '../../operations/fields.js'
import type { Call } from '../../operations/operation.js'
import { userShape } from '../accounts/users.js'
import { spendOnEdition } from '../games/edition-work.js'
import { installedTitle } from '../games/terms-input.js'
import { Localiser } from '../games/views/context.js'
import { changedFiguresField, viewChangedFigures } from '../games/views/figures.js'
import { termFields, visibility } from '../games/views/terms.js'
import { viewOptions, viewTitle } from '../games/views/title.js'
import { admitToLeague, type League, readLeague } from './store.js'

export const leagueId = id('The league.')

export const leagueStatus = enumOf<LeagueStatus>('LeagueStatus', 'Where a league is in its life.', {
  OPEN: 'Taking members.',
  ACTIVE: 'A round is being played.',
  FINISHED: 'Its last round is over, or fewer than two members were left.',
  CANCELLED: 'Its organiser called it off.',
})

export const memberStatus = enumOf<MemberStatus>('LeagueMemberStatus', 'Whether a member still plays.', {
  PLAYING: 'They are seated in each round.',
  LEFT: 'They left, or deleted their account.',
  REMOVED: 'The organiser removed them.',
  REPLACED: 'Someone else plays in their place.',
})

/** What is shown even to someone who has only an invite code. */
export const leagueFields = {
  ...termFields,
  name: text("What its organiser called it, or its title's name once their account is deleted."),
  status: leagueStatus,
  seatCount: whole('The size that its tables should have, bots included.'),
  bots: whole('How many bots sit at each table.'),
  figures: changedFiguresField,
  rated: flag('Whether its organiser wants its games rated.'),
  organiser: userShape.describe('Who runs it. They play only if they have joined.'),
  rounds: whole('How many rounds it has.'),
  round: whole('The latest round that has opened, from 1; 0 before the start.'),
  memberCount: whole('How many members still play.'),
}

export const leagueShape = object('League', 'Rounds of games among the same members, with standings.', {
  id: id('It never changes.'),
  ...leagueFields,
  visibility: visibility.describe(
    'Whether anyone may read it and watch its tables. Joining always takes its code.',
  ),
  invite: text('Its invite code, shown to its organiser, unless their token can only read.').nullable(),
  myStatus: memberStatus.describe("The reader's part in it; null if they are no member.").nullable(),
  createdAt: dateTime('When it opened.'),
  finishedAt: dateTime('When it ended.').nullable(),
})

export type LeagueView = Shown<typeof leagueShape>

export function viewLeague({ games, caller }: Call, league: League): LeagueView {
  const { language, budget, user, scopes } = caller
  const { options } = league.terms
  const title = installedTitle(games, league.terms.title)
  const figureCount = Object.keys(options.figures ?? {}).length
  return {
    ...league,
    ...league.terms,
    name: league.name ?? title.name[language],
    title: viewTitle(title, language, options),
    options: viewOptions(title, options),
    figureCount,
    get figures() {
      if (figureCount === 0) return []
      spendOnEdition(budget, title, options)
      budget?.spend(figureCount * WORK.shownFigure)
      return viewChangedFigures(new Localiser(title, options, language))
    },
    invite: league.organiser.id === user?.id && scopes.includes('PLAY') ? league.invite : null,
  }
}

/** A league as the caller sees it now. It refuses a caller who may not see it. */
export async function showLeague(call: Call, id: string): Promise<LeagueView> {
  return viewLeague(call, admitToLeague(await readLeague(call.db.sql, id, call.user), call.user))
}
