import { type ReactNode, use, useState } from 'react'
import { Link } from 'wouter'
import { graphql } from '../generated'
import type { GameStatus, GameTrouble, OverseenFragment, TitleId } from '../generated/graphql'
import { dateTime } from '../language/format'
import { counted, t } from '../language/language'
import { Select } from '../ui/fields'
import { Loaded } from '../ui/Loaded'
import { Pager, usePaging } from '../ui/Pager'
import { UserLink } from '../ui/UserLink'
import { GameActions } from './GameActions'
import { OperatorContext, STATUSES, statusName, useAdminQuery, useTitleName } from './operator'
import { Search } from './Search'
import { Table } from './Table'

const GAMES = graphql(`
  query AdminGames(
    $search: String
    $title: TitleId
    $status: GameStatus
    $trouble: GameTrouble
    $after: String
  ) {
    admin {
      games(search: $search, title: $title, status: $status, trouble: $trouble, after: $after) {
        nodes {
          ...Overseen
        }
        pageInfo {
          ...Onward
        }
      }
    }
  }
`)

/** `gameId` is what a link from another tab asks for. */
export function Games({ gameId }: { gameId: string | null }): ReactNode {
  const { titles } = use(OperatorContext)
  const [search, setSearch] = useState(gameId)
  const [title, setTitle] = useState<TitleId | ''>('')
  const [status, setStatus] = useState<GameStatus | ''>('')
  const [trouble, setTrouble] = useState<GameTrouble | ''>('')
  const filters = { search, title: title || null, status: status || null, trouble: trouble || null }
  const paging = usePaging(filters)
  const query = useAdminQuery(GAMES, { ...filters, after: paging.after })
  const any = ['', t('Any', 'Неважно')] as const

  return (
    <>
      <div className="columns filters">
        <Search initial={gameId ?? ''} onSearch={setSearch} />
        <Select
          label={t('Title', 'Игра')}
          value={title}
          onChange={setTitle}
          options={[any, ...titles.map(({ id, name }) => [id, name] as const)]}
        />
        <Select
          label={t('Status', 'Состояние')}
          value={status}
          onChange={setStatus}
          options={[any, ...STATUSES.map((each) => [each, statusName(each)] as const)]}
        />
        <Select
          label={t('Trouble', 'Неполадки')}
          value={trouble}
          onChange={setTrouble}
          options={[any, ['OVERDUE', t('Overdue', 'Просрочена')], ['BROKEN', t('Broken', 'Сломана')]]}
        />
      </div>
      <Loaded query={query}>
        {({ admin }) =>
          admin && (
            <>
              <Table
                title={t('Games', 'Игры')}
                rows={admin.games.nodes}
                keyOf={({ id }) => id}
                columns={[
                  { name: t('Game', 'Игра'), kind: 'wide', cell: (game) => <Identity game={game} /> },
                  { name: t('Status', 'Состояние'), cell: (game) => <Progress game={game} /> },
                  { name: t('Seats', 'Места'), cell: (game) => <Seats game={game} /> },
                  {
                    name: t('Actions', 'Действия'),
                    kind: 'wide',
                    cell: (game) => <GameActions game={game} onDone={() => query.mutate()} />,
                  },
                ]}
              />
              <Pager paging={paging} pageInfo={admin.games.pageInfo} />
            </>
          )
        }
      </Loaded>
    </>
  )
}

function Identity({ game }: { game: OverseenFragment }): ReactNode {
  const name = useTitleName()(game.title)
  return (
    <>
      <p>
        <b>{game.visibility === 'PUBLIC' ? <Link href={`/games/${game.id}`}>{name}</Link> : name}</b>{' '}
        <small>{dateTime(game.createdAt)}</small>
      </p>
      <code>{game.id}</code>
    </>
  )
}

function Progress({ game: { status, seq, failures, overdue } }: { game: OverseenFragment }): ReactNode {
  return (
    <>
      <span className="stamp">{statusName(status)}</span>{' '}
      {overdue && <span className="stamp red">{t('Overdue', 'Просрочена')}</span>}{' '}
      {failures > 0 && (
        <span className="stamp red">
          {counted(failures, ['failure', 'failures'], ['сбой', 'сбоя', 'сбоев'])}
        </span>
      )}
      <p>{counted(seq, ['move', 'moves'], ['ход', 'хода', 'ходов'])}</p>
    </>
  )
}

function Seats({ game }: { game: OverseenFragment }): ReactNode {
  return game.seats.map(({ index, user, standIn, deadline }) => (
    <p key={index}>
      {user ? <UserLink user={user} /> : t('Bot', 'Бот')}{' '}
      {standIn && <span className="stamp red">{t('Bot plays', 'Играет бот')}</span>}{' '}
      {deadline && (
        <small className="deadline-note">
          {t('due', 'срок')} {dateTime(deadline)}
        </small>
      )}
    </p>
  ))
}
