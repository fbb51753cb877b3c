import { graphql } from '../generated'
import type { LeaguePageQuery } from '../generated/graphql'

export const REFRESH_MS = 15_000

export const LEAGUE = graphql(`
  query LeaguePage($id: ID!) {
    league(id: $id) {
      id
      name
      status
      round
      rounds
      memberCount
      myStatus
      seatCount
      bots
      botLevel
      rated
      figureCount
      invite
      visibility
      organiser {
        id
        name
        isBot
      }
      title {
        id
        name
      }
      options {
        circle
        circles
      }
      clock {
        ...Pace
      }
      figures {
        ...ChangedFigure
      }
      standings {
        rank
        points
        played
        wins
        opposition
        status
        isDropout
        user {
          id
          name
          isBot
        }
      }
      tables {
        ...LeagueTable
      }
    }
  }
`)

export interface LeagueProps {
  league: NonNullable<LeaguePageQuery['league']>
  /** The reader's id, if they are signed in. */
  me: string | undefined
  refresh: () => Promise<unknown>
}
