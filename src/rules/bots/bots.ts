import type { Title } from '../engine/title.js'
import type { Bot } from './bot.js'
import { randomBot } from './random-bot.js'
import { BLANK_MEMORY, standardMove } from './standard-bot.js'

export const BOT_NAMES = ['random', 'standard'] as const
export type BotName = (typeof BOT_NAMES)[number]

/**
 * Creates a bot for one seat of a simulated game. The standard bot remembers its offers, so each seat needs its own.
 */
export function newBot(title: Title, name: BotName): Bot {
  if (name === 'random') return randomBot
  let memory = BLANK_MEMORY
  return (observation) => {
    const move = standardMove(title, observation, memory, { round: 0, isPerson: () => false })
    memory = move.memory
    return move.action
  }
}
