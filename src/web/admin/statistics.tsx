import { type ReactNode, use } from 'react'
import { graphql } from '../generated'
import type { StatisticsFragment, TitleId } from '../generated/graphql'
import { duration, money } from '../language/format'
import { counted, t } from '../language/language'
import { Bars } from './Bars'
import { OperatorContext, STATUSES, statusName, useTitleName } from './operator'
import { type Column, Table } from './Table'

graphql(`
  fragment Statistics on Admin {
    gameCounts {
      title
      status
      count
    }
    timeToMove(days: $days) {
      title
      moves
      medianSeconds
      p90Seconds
    }
    gameLengths(days: $days) {
      title
      games
      medianMoves
      p90Moves
      medianSeconds
      p90Seconds
    }
    winsByOrder(days: $days) {
      title
      seatCount
      games
      wins
    }
  }
`)

interface Props<Row> {
  title: string
  rows: Row[]
  figures: [name: string, figure: Column<Row>['cell']][]
}

function ByTitle<Row extends { title: TitleId }>({ title, rows, figures }: Props<Row>): ReactNode {
  const nameOf = useTitleName()
  return (
    <Table
      title={title}
      rows={rows}
      keyOf={(row) => row.title}
      columns={[
        { name: t('Title', 'Игра'), kind: 'wide', cell: (row) => <b>{nameOf(row.title)}</b> },
        ...figures.map(([name, cell]) => ({ name, cell, kind: 'number' as const })),
      ]}
    />
  )
}

export function GameCounts({ gameCounts }: StatisticsFragment): ReactNode {
  const rows = use(OperatorContext).titles.map(({ id }) => ({
    title: id,
    counts: gameCounts.filter(({ title }) => title === id),
  }))
  return (
    <ByTitle
      title={t('Games of all time', 'Игры за всё время')}
      rows={rows.filter(({ counts }) => counts.length > 0)}
      figures={STATUSES.map((status) => [
        statusName(status),
        ({ counts }: (typeof rows)[number]) =>
          money(counts.find((each) => each.status === status)?.count ?? 0),
      ])}
    />
  )
}

export function TimesToMove({ timeToMove }: StatisticsFragment): ReactNode {
  return (
    <ByTitle
      title={t('Time to move', 'Время на ход')}
      rows={timeToMove}
      figures={[
        [t('Median', 'Медиана'), (row) => duration(row.medianSeconds)],
        [t('Nine in ten within', '9 из 10 не дольше'), (row) => duration(row.p90Seconds)],
        [t('Moves counted', 'Учтено ходов'), (row) => money(row.moves)],
      ]}
    />
  )
}

export function Lengths({ gameLengths }: StatisticsFragment): ReactNode {
  const span = (moves: number, seconds: number): string =>
    `${counted(moves, ['move', 'moves'], ['ход', 'хода', 'ходов'])}, ${duration(seconds)}`
  return (
    <ByTitle
      title={t('Length of games', 'Длина партий')}
      rows={gameLengths}
      figures={[
        [t('Median', 'Медиана'), (row) => span(row.medianMoves, row.medianSeconds)],
        [t('Nine in ten within', '9 из 10 не дольше'), (row) => span(row.p90Moves, row.p90Seconds)],
        [t('Games counted', 'Учтено партий'), (row) => money(row.games)],
      ]}
    />
  )
}

export function Wins({ winsByOrder }: StatisticsFragment): ReactNode {
  const nameOf = useTitleName()
  return (
    <section className="stack">
      <h2>{t('Wins by order of play', 'Победы по очерёдности хода')}</h2>
      {winsByOrder.length === 0 && <p className="faint">{t('None.', 'Пусто.')}</p>}
      <div className="charts">
        {winsByOrder.map(({ title, seatCount, games, wins }) => (
          <Bars
            key={`${title} ${seatCount}`}
            title={nameOf(title)}
            note={`${counted(seatCount, ['seat', 'seats'], ['место', 'места', 'мест'])}, ${counted(games, ['game', 'games'], ['партия', 'партии', 'партий'])}`}
            bars={wins.map((value, index) => ({ name: t(`No. ${index + 1}`, `${index + 1}-й`), value }))}
          />
        ))}
      </div>
    </section>
  )
}
