import { defineRefusal } from '../../operations/refusal.js'

/** The same for a league that does not exist and for one that is hidden. */
export const noSuchLeague = defineRefusal('NOT_FOUND', 'NO_SUCH_LEAGUE', {
  en: 'There is no such league.',
  ru: 'Такой лиги нет.',
})

export const noSuchLeagueInvite = defineRefusal('NOT_FOUND', 'NO_SUCH_LEAGUE_INVITE', {
  en: 'This link to a league is wrong, or no longer good.',
  ru: 'Ссылка на лигу неверна или больше не действует.',
})

export const noSuchMember = defineRefusal('NOT_FOUND', 'NO_SUCH_MEMBER', {
  en: 'This league has no such member.',
  ru: 'Такого участника в лиге нет.',
})

export const leagueNotStarted = defineRefusal('ILLEGAL_ACTION', 'LEAGUE_NOT_STARTED', {
  en: 'The league has not started.',
  ru: 'Лига ещё не началась.',
})

export const leagueStarted = defineRefusal('ILLEGAL_ACTION', 'LEAGUE_STARTED', {
  en: 'The league has started, and takes no more members.',
  ru: 'Лига уже началась, и в неё больше не принимают.',
})

export const leagueOver = defineRefusal('ILLEGAL_ACTION', 'LEAGUE_OVER', {
  en: 'The league is over.',
  ru: 'Лига завершена.',
})

export const leagueFull = defineRefusal('LIMIT_EXCEEDED', 'LEAGUE_FULL', ({ max }: { max: number }) => ({
  en: `A league may have at most ${max} members.`,
  ru: `Участников в лиге может быть не больше ${max}.`,
}))

export const leagueClosedToYou = defineRefusal('FORBIDDEN', 'LEAGUE_CLOSED_TO_YOU', {
  en: 'You cannot join this league.',
  ru: 'Вы не можете вступить в эту лигу.',
})
