import type { ReactNode } from 'react'
import { useLocation } from 'wouter'
import { ApiError, request } from '../api/request'
import { session } from '../api/session'
import { graphql } from '../generated'
import { t } from '../language/language'
import { Confirm } from '../ui/Confirm'
import { TaskButton } from '../ui/TaskButton'
import type { LeagueProps } from './operations'

const LEAVE = graphql(`
  mutation LeaveLeague($leagueId: ID!) {
    leaveLeague(input: { leagueId: $leagueId })
  }
`)

const CANCEL = graphql(`
  mutation CancelLeague($leagueId: ID!) {
    cancelLeague(input: { leagueId: $leagueId }) {
      id
    }
  }
`)

export function LeagueActions({
  league: { id: leagueId, status, round, myStatus, organiser },
  me,
  refresh,
}: LeagueProps): ReactNode {
  const [, navigate] = useLocation()
  const isLive = status === 'OPEN' || status === 'ACTIVE'

  async function leave(): Promise<void> {
    await request(LEAVE, { leagueId })
    if (status === 'OPEN' && organiser.id !== me) navigate('/leagues')
    else await refresh()
  }

  return (
    <div className="row">
      {round > 0 && (
        <TaskButton onClick={() => saveResults(leagueId)}>
          {t('Results as CSV', 'Результаты в CSV')}
        </TaskButton>
      )}
      {isLive && myStatus === 'PLAYING' && (
        <Confirm action={t('Leave the league', 'Выйти из лиги')} onConfirm={leave}>
          <p>
            {status === 'OPEN'
              ? t(
                  'Until it starts, its link lets you join again.',
                  'До начала можно будет вернуться по ссылке.',
                )
              : t(
                  'You will not be seated again, and cannot come back. Your results stay. You may finish your game, unless a replacement takes your seat.',
                  'В новых турах вы играть не будете, и вернуться нельзя. Результаты сохранятся. Партию можно доиграть, если вас не заменят.',
                )}
          </p>
        </Confirm>
      )}
      {isLive && organiser.id === me && (
        <Confirm
          action={t('Cancel the league', 'Отменить лигу')}
          onConfirm={() => request(CANCEL, { leagueId }).then(refresh)}
        >
          <p>
            {t(
              'No more rounds will open. Games in play go on, but give no points.',
              'Новых туров не будет. Начатые партии продолжатся, но очков не дадут.',
            )}
          </p>
        </Confirm>
      )}
    </div>
  )
}

/** A plain link would carry no token, which a private league needs. */
async function saveResults(leagueId: string): Promise<void> {
  const token = session.get()?.token
  const reply = await fetch(`/v1/leagues/${leagueId}/results.csv`, {
    headers: token ? { authorization: `Bearer ${token}` } : {},
  })
  if (!reply.ok)
    throw new ApiError(
      'UNAVAILABLE',
      t('The results could not be loaded.', 'Не удалось загрузить результаты.'),
    )
  const href = URL.createObjectURL(await reply.blob())
  Object.assign(document.createElement('a'), { href, download: 'league-results.csv' }).click()
  URL.revokeObjectURL(href)
}
