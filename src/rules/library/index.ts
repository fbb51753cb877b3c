// `makler/engine`. All that it exports is a promise: see docs/compatibility.md.
import type { Bot } from '../bots/bot.js'
import type { Action, Observation } from '../bots/bot-file.js'
import { newBot } from '../bots/bots.js'
import { type KnownPosition, sampleMatch } from '../bots/known-position.js'
import { Random } from '../bots/random.js'
import { seedFrom } from '../engine/dice.js'
import { AGENDA_VERSION } from '../engine/position.js'
import { readExport } from '../replay/record.js'
import { describeFault, replayExport, verifyExport } from '../replay/verify.js'
import { titles as rules } from '../titles/index.js'
import { gameOf } from './game.js'
import { optionsOf, startMatch, titleCalled } from './setup.js'
import type { Game, Setup, Title, Verdict } from './types.js'

export type {
  Action,
  BotFile,
  Cell,
  Decision,
  LegalAction,
  Observation,
  Offer,
  Player,
  Seat,
} from '../bots/bot-file.js'
export type { Game, GameEvent, Setup, Title, Verdict } from './types.js'

export const titles: readonly Title[] = rules.map((title) => ({
  id: title.id,
  name: { ...title.name },
  seats: { ...title.seats },
  options: { ...optionsOf(title, {}) },
  presets: title.presets?.map(({ id }) => id) ?? [],
  figures: (options = {}) =>
    title
      .components(optionsOf(title, options))
      .figures.map(({ key, value, min, max }) => ({ key, value, min, max })),
}))

/** Sets up a game of a title, given as one of `titles` or by its id. */
export function startGame(title: string | Title, setup: Setup = {}): Game {
  return gameOf(startMatch(titleCalled((title as Partial<Title> | undefined)?.id ?? title), setup))
}

/**
 * Draws one of the games that a seat may be in, for looking ahead. What the seat cannot see (the order of the decks,
 * rivals' cards and sealed bids, the dice to come) is drawn from the seed, or at random.
 */
export function sampleGame(observation: Pick<Observation, 'title' | 'known'>, seed?: string | number): Game {
  const known = (observation as Partial<Observation> | undefined)?.known as KnownPosition | undefined
  if (!known?.position) throw new TypeError('sampleGame takes an observation, whole, as a bot is handed it.')
  const title = titleCalled(observation.title)
  if (known.rulesVersion > title.rulesVersion || known.agendaVersion > AGENDA_VERSION) {
    throw new Error(`This observation comes from newer rules of ${title.name.en}. Update the makler package.`)
  }
  return gameOf(sampleMatch(title, known, seed?.toString() ?? seedFrom()))
}

/** The standard bot, in the form of a bot file's default export. */
export function standardBot(): (observation: Observation<object>) => Action {
  let bot: Bot | undefined
  const random = new Random('standard')
  return (observation) => {
    bot ??= newBot(titleCalled(observation.title), 'standard')
    // An observation has the shape that the bot reads, but with its title's types erased.
    return bot(observation as unknown as Parameters<Bot>[0], random)
  }
}

/** Plays an export again, up to move `seq` or to its end, and gives the game there. It throws at a bad move. */
export function replay(record: unknown, seq?: number): Game {
  return gameOf(replayExport(rules, readExport(record), seq))
}

/** Checks an export's commitment, dice, shuffles, lots and moves. It takes JSON text or its value, and never throws. */
export function verify(record: unknown): Verdict {
  try {
    const read = readExport(record)
    const verdict = verifyExport(rules, read)
    if (verdict.sound) return { sound: true, title: verdict.title.id, moves: read.moves.length }
    const { seq } = verdict
    return { sound: false, reason: seq === null ? 'commitment' : 'move', seq, fault: describeFault(verdict) }
  } catch (error) {
    const fault = error instanceof Error ? error.message : 'This is not a Makler export.'
    return { sound: false, reason: 'format', seq: null, fault }
  }
}
