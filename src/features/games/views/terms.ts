import type { BotLevel, GameStatus, Visibility } from '../../../infra/database/database.js'
import { enumOf, text, whole } from '../../../operations/fields.js'
import { clockShape } from '../clocks/terms.js'
import { gameOptions, titleOfGame } from './title.js'

export const gameStatus = enumOf<GameStatus>('GameStatus', 'Where a game is in its life.', {
  OPEN: 'Waiting for players.',
  ACTIVE: 'Being played.',
  FINISHED: 'Over, with a ranking.',
  ABANDONED: 'Over without a ranking, or called off before the start.',
})

export const visibility = enumOf<Visibility>('Visibility', 'Who may see and join a game.', {
  PRIVATE: 'Only its players see it, and joining takes its invite code or an invitation by name.',
  PUBLIC: 'It is listed, and anyone may watch or join.',
})

export const botLevel = enumOf<BotLevel>('BotLevel', "How well the server's bots play.", {
  STANDARD: 'By a few rules of thumb.',
  EXPERT: "By an estimate of everyone's chances of winning.",
})

/** What is shown of a game even to someone who has only its invite code. */
export const termFields = {
  name: text('What its creator called it, if anything.').nullable(),
  title: titleOfGame,
  status: gameStatus,
  options: gameOptions.describe('What its creator chose.'),
  figureCount: whole('How many figures it changes.'),
  seatCount: whole('How many play, once it is full.'),
  bots: whole('How many seats are kept for bots.'),
  botLevel: botLevel.describe(
    'How well its bots play. Stand-ins and standing orders always play as `STANDARD`.',
  ),
  clock: clockShape,
}
