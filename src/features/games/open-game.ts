import { randomBytes, randomUUID } from 'node:crypto'
import type { User } from '../../operations/caller.js'
import type { Title } from '../../rules/engine/title.js'
import type { Games } from './games.js'
import { newSeat } from './seating.js'
import type { NewGame, Terms } from './store/new-game.js'

/** The secret from which all of a game's dice and shuffles follow. */
export function randomSeed(): string {
  return randomBytes(32).toString('hex')
}

/** An open game with its creator in seat 0, ready to be stored. */
export function newGame(games: Games, title: Title, terms: Terms, creator: User): NewGame {
  return {
    ...terms,
    id: randomUUID(),
    invite: randomBytes(10).toString('hex'),
    seed: games.newSeed(),
    creatorId: creator.id,
    createdAt: games.clock(),
    seats: [newSeat(title, terms, 0, creator)],
  }
}
