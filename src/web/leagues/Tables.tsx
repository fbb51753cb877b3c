import { type ReactNode, useState } from 'react'
import { Link } from 'wouter'
import { useQuery } from '../api/useQuery'
import { graphql } from '../generated'
import type { LeagueTableFragment } from '../generated/graphql'
import { t } from '../language/language'
import { Select } from '../ui/fields'
import { Loaded } from '../ui/Loaded'
import { UserLink } from '../ui/UserLink'
import type { LeagueProps } from './operations'
import { pointsText, tableStatusText } from './words'

graphql(`
  fragment LeagueTable on LeagueTable {
    gameId
    number
    status
    players {
      place
      points
      user {
        id
        name
        isBot
      }
    }
  }
`)

const ROUND = graphql(`
  query LeagueRound($id: ID!, $round: Int!) {
    league(id: $id) {
      tables(round: $round) {
        ...LeagueTable
      }
    }
  }
`)

export function Tables({ league, me }: LeagueProps): ReactNode {
  const [earlier, setEarlier] = useState<number | null>(null)
  const query = useQuery(ROUND, earlier === null ? null : { id: league.id, round: earlier })
  const seesAll = league.visibility === 'PUBLIC' || league.organiser.id === me
  return (
    <>
      {league.round > 1 && (
        <Select
          label={t('Round', 'Тур')}
          value={earlier ?? league.round}
          options={Array.from({ length: league.round }, (_, index) => [index + 1, String(index + 1)])}
          onChange={(round) => setEarlier(round === league.round ? null : round)}
        />
      )}
      <Loaded query={earlier === null ? { data: { league }, error: undefined } : query}>
        {(data) => (
          <ul className="plain game-list">
            {data.league?.tables.map((table) => (
              <Table
                key={table.gameId}
                table={table}
                canOpen={seesAll || table.players.some(({ user }) => user.id === me)}
              />
            ))}
          </ul>
        )}
      </Loaded>
    </>
  )
}

function Table({
  table: { gameId, number, status, players },
  canOpen,
}: {
  table: LeagueTableFragment
  canOpen: boolean
}): ReactNode {
  const name = t(`Table ${number}`, `Стол ${number}`)
  const isScoredEarly = status === 'ABANDONED' && players.some(({ place }) => place !== null)
  return (
    <li className="stack league-table">
      <div className="row apart">
        <h3>{canOpen ? <Link href={`/games/${gameId}`}>{name}</Link> : name}</h3>
        <span className="stamp">
          {isScoredEarly ? t('scored early', 'досрочно') : tableStatusText(status)}
        </span>
      </div>
      {players
        .toSorted((a, b) => (a.place ?? 0) - (b.place ?? 0))
        .map(({ user, place, points }) => (
          <p key={user.id} className="row apart">
            <span>
              {place !== null && `${place}. `}
              <UserLink user={user} />
            </span>
            {points !== null && <span className="figure">+{pointsText(points)}</span>}
          </p>
        ))}
    </li>
  )
}
