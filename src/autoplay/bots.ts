import type { Title } from '../engine/title.js'
import type { Bot } from './bot.js'
import { randomBot } from './random-bot.js'

export const BOT_NAMES = ['random', 'standard'] as const
export type BotName = (typeof BOT_NAMES)[number]

/** Nothing, if the title has no such bot. */
export function botFor(title: Title, name: BotName): Bot | undefined {
  return name === 'random' ? randomBot : title.strategy
}
