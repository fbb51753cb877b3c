import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { graphql } from '../generated'
import type { GameCardFragment, GameListFragment } from '../generated/graphql'
import { t } from '../language/language'
import { PlayerLink, withCommas } from '../ui/UserLink'
import { CoverArt } from './CoverArt'
import { gameName } from './gameName'
import { Terms } from './Terms'

graphql(`
  fragment GameCard on Game {
    id
    name
    figureCount
    status
    circle
    mySeat
    awaitsMe
    myDeadline
    pausedUntil
    finishedAt
    rated
    seatCount
    bots
    botLevel
    title {
      id
      name
    }
    options {
      circle
      circles
      fixedOrder
    }
    clock {
      ...Pace
    }
    seats {
      name
      place
      user {
        id
        isBot
      }
    }
    decisions {
      seat
    }
    ratingChanges {
      ...RatingChange
    }
    deals(first: 20) {
      nodes {
        awaitsMe
      }
    }
  }
`)

graphql(`
  fragment GameList on GameConnection {
    nodes {
      ...GameCard
    }
    unavailable
    pageInfo {
      ...Onward
    }
  }
`)

interface Props {
  games: GameListFragment
  /** Rendered under a game's terms: its progress, or its buttons. */
  children: (game: GameCardFragment) => ReactNode
}

export function GameList({ games: { nodes, unavailable }, children }: Props): ReactNode {
  return (
    <>
      <ul className="plain game-list">
        {nodes
          .filter((game) => game !== null)
          .map((game) => (
            <li key={game.id} className={game.awaitsMe ? 'game-card awaiting' : 'game-card'}>
              <CoverArt title={game.title.id} />
              <div className="stack">
                <h3>
                  <Link href={`/games/${game.id}`}>{gameName(game)}</Link>
                </h3>
                <p>{withCommas(game.seats.map((seat) => <PlayerLink seat={seat} />))}</p>
                <Terms game={game} />
                <div className="row">{children(game)}</div>
              </div>
            </li>
          ))}
      </ul>
      {unavailable.length > 0 && (
        <p className="notice red">
          {t('Games that cannot be loaded just now', 'Игр, которые сейчас не загружаются')}:{' '}
          {unavailable.length}
        </p>
      )}
    </>
  )
}

export function isEmpty({ nodes, unavailable }: GameListFragment): boolean {
  return nodes.length + unavailable.length === 0
}
