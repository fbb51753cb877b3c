import { Ellipsis } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { request } from '../api/request'
import { graphql } from '../generated'
import { t } from '../language/language'
import { Copyable } from '../ui/Copyable'
import { Dialog } from '../ui/Dialog'
import { TaskButton } from '../ui/TaskButton'
import type { LeagueProps } from './operations'

const REMOVE = graphql(`
  mutation RemoveLeagueMember($leagueId: ID!, $userId: ID!) {
    removeLeagueMember(input: { leagueId: $leagueId, userId: $userId }) {
      id
    }
  }
`)

const OFFER = graphql(`
  mutation OfferLeaguePlace($leagueId: ID!, $userId: ID!) {
    offerLeaguePlace(input: { leagueId: $leagueId, userId: $userId }) {
      code
    }
  }
`)

type Props = LeagueProps & { member: LeagueProps['league']['standings'][number] }

/** What the organiser may do about one member. */
export function MemberActions({
  league,
  me,
  refresh,
  member: { user, status, isDropout },
}: Props): ReactNode {
  const [isOpen, setOpen] = useState(false)
  const [code, setCode] = useState<string>()
  const isLive = league.status === 'OPEN' || league.status === 'ACTIVE'
  if (league.organiser.id !== me || user.id === me || !isLive || status === 'REPLACED') return null

  const ids = { leagueId: league.id, userId: user.id }
  const offer = async (): Promise<void> => setCode((await request(OFFER, ids)).offerLeaguePlace.code)
  return (
    <>
      <button
        className="button small member-actions"
        aria-haspopup="dialog"
        aria-label={`${t('Manage', 'Действия')}: ${user.name}`}
        onClick={() => setOpen(true)}
      >
        <Ellipsis size={16} aria-hidden />
      </button>
      {isOpen && (
        <Dialog title={user.name} onClose={() => setOpen(false)}>
          {isDropout && (
            <>
              <p>
                {t(
                  'Whoever opens the link joins in this member’s place, with no points. They also take a seat that this member has given up.',
                  'Открывший ссылку вступит в лигу вместо этого участника, с нулём очков. К нему перейдёт и брошенное место за столом.',
                )}
              </p>
              {code ? (
                <Copyable
                  label={t('Link for a replacement', 'Ссылка для замены')}
                  value={`${location.origin}/leagues/join/${code}`}
                />
              ) : (
                <TaskButton variant="primary" onClick={offer}>
                  {t('Find a replacement', 'Найти замену')}
                </TaskButton>
              )}
            </>
          )}
          {status === 'PLAYING' && (
            <>
              {league.status === 'ACTIVE' && (
                <p>
                  {t(
                    'A removed member finishes their game and keeps their results, but is not seated again. You can then replace them.',
                    'Исключённый доигрывает партию и сохраняет результаты, но в новых турах не участвует. После этого его можно заменить.',
                  )}
                </p>
              )}
              <TaskButton variant="usual" onClick={() => request(REMOVE, ids).then(refresh)}>
                {t('Remove from the league', 'Исключить из лиги')}
              </TaskButton>
            </>
          )}
        </Dialog>
      )}
    </>
  )
}
