import { z } from 'zod'
import type { Caller, User } from '../../operations/caller.js'
import { line, parseInput } from '../../operations/input.js'
import { keyedPage, keyedPaging, type Page } from '../../operations/paging.js'
import { listRatings, type Rating, readRatings } from './store.js'
import type { Games } from '../games/games.js'

export const leaderboardInput = z.object({ ...keyedPaging, title: line(40) })

/** Everyone who has a rating in a title, best first. Anyone may read it. */
export function leaderboard({ db }: Games, _caller: Caller, input: unknown): Promise<Page<Rating>> {
  const { title, first, after } = parseInput(leaderboardInput, input)
  return keyedPage({ first, after }, (limit) => listRatings(db.sql, title, { after, limit }))
}

export function ratingsOf({ db }: Games, { id }: User): Promise<Rating[]> {
  return readRatings(db.sql, id)
}
