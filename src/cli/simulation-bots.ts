import { statSync } from 'node:fs'
import { InvalidArgumentError } from 'commander'
import type { Bot } from '../rules/bots/bot.js'
import type { BotFile } from '../rules/bots/bot-file.js'
import { BotFault, botSeat } from '../rules/bots/bot-seat.js'
import { BOT_NAMES, type BotName, newBot } from '../rules/bots/bots.js'
import { deferredData } from '../rules/bots/observation-data.js'
import type { OutsideBot } from '../rules/bots/play-out.js'
import { required } from '../rules/engine/state.js'
import type { Title } from '../rules/engine/title.js'
import { loadBotFile } from './bot-file.js'

export function isBotName(name: string): name is BotName {
  return BOT_NAMES.some((each) => each === name)
}

/** Parses `--bot` into the names of built-in bots and the paths of files. A file's path may itself hold commas. */
export function botList(text: string): string[] {
  const pieces = text.split(',')
  const bots: string[] = []
  while (pieces.length > 0) {
    const joined = (count: number): string => pieces.slice(0, count).join(',').trim()
    const name = joined(1).toLowerCase()
    const count = isBotName(name) ? 1 : pieces.findIndex((_, last) => isFile(joined(last + 1))) + 1
    // A missing file is reported when it is loaded.
    if (count === 0 && !/[./\\]/.test(name)) {
      const names = new Intl.ListFormat('en-GB').format(BOT_NAMES)
      throw new InvalidArgumentError(`The bots are ${names}; or give a bot file, such as ./my-bot.mjs.`)
    }
    bots.push(isBotName(name) ? name : joined(count || 1))
    pieces.splice(0, count || 1)
  }
  return bots
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile()
  } catch {
    return false
  }
}

/** Loads the files among these bots, and returns a function that seats them all for a new game. */
export async function loadBots(
  title: Title,
  names: readonly string[],
): Promise<(seed: string) => (Bot | OutsideBot)[]> {
  const files = new Map<string, BotFile>()
  for (const name of names) if (!isBotName(name)) files.set(name, await loadBotFile(name))
  return (seed) =>
    names.map((name) =>
      isBotName(name) ? newBot(title, name, seed) : fileBot(name, required(files.get(name), 'file')),
    )
}

function fileBot(name: string, file: BotFile): OutsideBot {
  const seat = botSeat(name, file)
  return {
    decide: (match, question) =>
      new Promise((resolve, reject) => {
        const data = deferredData(match, question)
        // With nothing left to wait for, Node would end the command without a word.
        const stalled = (): void =>
          reject(new BotFault(name, 'returned a promise that never settles.', data.whole()))
        process.once('beforeExit', stalled)
        seat(data)
          .finally(() => process.off('beforeExit', stalled))
          .then(resolve, reject)
      }),
  }
}
