import type { ReactNode } from 'react'
import type { LeagueInviteQuery } from '../generated/graphql'
import { t } from '../language/language'
import { ChangedFigures } from '../lobby/ChangedFigures'
import { CoverArt } from '../lobby/CoverArt'
import { Terms } from '../lobby/Terms'
import { UserLink } from '../ui/UserLink'
import { membersText, progressText } from './words'

type League = Omit<NonNullable<LeagueInviteQuery['leagueInvitation']>, 'leagueId' | 'replaces' | '__typename'>

export function LeagueTerms({ league }: { league: League }): ReactNode {
  return (
    <>
      <div className="game-card">
        <CoverArt title={league.title.id} />
        <div className="stack">
          <p>
            <b>{progressText(league)}</b> · {membersText(league.memberCount)}
          </p>
          <p>
            {t('Organiser', 'Организатор')}: <UserLink user={league.organiser} />
          </p>
          <Terms game={{ ...league, rated: league.rated && league.bots === 0 }} />
        </div>
      </div>
      <ChangedFigures figures={league.figures} />
    </>
  )
}
