import type { ExpertMemory } from '../engine/expert.js'
import type { Title } from '../engine/title.js'
import type { Bot } from './bot.js'
import { expertMove } from './expert/expert-bot.js'
import { randomBot } from './random-bot.js'
import { BLANK_MEMORY, standardMove } from './standard-bot.js'

export const BOT_NAMES = ['random', 'standard', 'expert'] as const
export type BotName = (typeof BOT_NAMES)[number]

/**
 * Creates a bot for one seat of a simulated game. A bot remembers its offers, so each seat needs its own.
 */
export function newBot(title: Title, name: BotName): Bot {
  if (name === 'random') return randomBot
  const moveOf = name === 'expert' ? expertMove : standardMove
  let memory: ExpertMemory = BLANK_MEMORY
  return (observation) => {
    const move = moveOf(title, observation, memory, { round: 0, isPerson: () => false })
    memory = move.memory
    return move.action
  }
}
