import type { ExpertMemory } from '../engine/expert.js'
import type { Title } from '../engine/title.js'
import type { Bot } from './bot.js'
import { expertMove } from './expert/expert-bot.js'
import { randomBot } from './random-bot.js'
import { Random } from './random.js'
import { BLANK_MEMORY, standardMove } from './standard-bot.js'

export const BOT_NAMES = ['random', 'standard', 'expert'] as const
export type BotName = (typeof BOT_NAMES)[number]

/** What a bot begins a simulated game with. */
export function seededMemory(seed?: string): ExpertMemory {
  return seed === undefined ? BLANK_MEMORY : { ...BLANK_MEMORY, secret: new Random(`secret:${seed}`).next() }
}

/**
 * Creates a bot for one seat of a simulated game. A bot remembers its offers, so each seat needs its own. `seed` gives
 * an expert its secret.
 */
export function newBot(title: Title, name: BotName, seed?: string): Bot {
  if (name === 'random') return randomBot
  const moveOf = name === 'expert' ? expertMove : standardMove
  let memory: ExpertMemory = seededMemory(seed)
  return (observation) => {
    const move = moveOf(title, observation, memory, { round: 0, isPerson: () => false })
    memory = move.memory
    return move.action
  }
}
