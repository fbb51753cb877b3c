import { type ReactNode, useState } from 'react'
import { graphql } from '../generated'
import type { AdminOverviewQuery } from '../generated/graphql'
import { money } from '../language/format'
import { counted, language, t } from '../language/language'
import { Select } from '../ui/fields'
import { Loaded } from '../ui/Loaded'
import { Bars } from './Bars'
import { useAdminQuery } from './operator'
import { GameCounts, Lengths, TimesToMove, Wins } from './statistics'

const OVERVIEW = graphql(`
  query AdminOverview($days: Int!) {
    admin {
      activity(days: $days) {
        date
        moves
        playerMoves
        newPlayers
        finishedGames
      }
      ...Statistics
    }
  }
`)

export function Overview(): ReactNode {
  const [days, setDays] = useState(30)
  const query = useAdminQuery(OVERVIEW, { days })
  return (
    <>
      <div className="row">
        <Select
          label={t('Period', 'Период')}
          value={days}
          onChange={setDays}
          options={[7, 30, 90, 365].map((count) => [
            count,
            counted(count, ['day', 'days'], ['день', 'дня', 'дней']),
          ])}
        />
      </div>
      <Loaded query={query}>
        {({ admin }) =>
          admin && (
            <div className="stack dashboard">
              <Activity days={admin.activity} />
              <GameCounts {...admin} />
              <TimesToMove {...admin} />
              <Lengths {...admin} />
              <Wins {...admin} />
            </div>
          )
        }
      </Loaded>
    </>
  )
}

function Activity({ days }: { days: NonNullable<AdminOverviewQuery['admin']>['activity'] }): ReactNode {
  const charts = [
    ['moves', t('All moves', 'Все ходы')],
    ['playerMoves', t('Moves by people', 'Ходы людей')],
    ['newPlayers', t('New players', 'Новые игроки')],
    ['finishedGames', t('Finished games', 'Оконченные игры')],
  ] as const
  const dates = new Intl.DateTimeFormat(language.get(), { day: 'numeric', month: 'short', timeZone: 'UTC' })
  return (
    <div className="columns halves">
      {charts.map(([figure, title]) => (
        <Bars
          key={figure}
          title={title}
          note={`${t('By day, in UTC. In all', 'По дням, UTC. Всего')}: ${money(days.reduce((sum, day) => sum + day[figure], 0))}`}
          bars={days.map((day) => ({ name: dates.format(new Date(day.date)), value: day[figure] }))}
        />
      ))}
    </div>
  )
}
