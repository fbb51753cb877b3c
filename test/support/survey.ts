import { expect } from 'vitest'
import { playOut } from '../../src/rules/bots/play-out.js'
import { randomBot } from '../../src/rules/bots/random-bot.js'
import { Match } from '../../src/rules/engine/match.js'
import { narratorFor } from '../../src/rules/engine/narrator.js'
import { LANGUAGES } from '../../src/rules/engine/text.js'
import { checkEvent, eventTypesOf } from './laws.js'
import { NAMES } from './scenario.js'

/**
 * Plays seeded games until they have reached every cell, card and event type of a title, and these kinds of
 * decision and action. It fails if `games` are not enough, or if a kind turns up that is not listed.
 * `unreachable` names what no game can reach, as in `cell 57`; reaching it fails too. So does a blank move.
 * Games take their options from `variants`, and their bot from `bots`, in rotation.
 */
export function expectEverythingReached(
  title,
  { decisions, actions, unreachable = [], variants = [{}], bots = [randomBot], games = 400 },
) {
  expect(Object.keys(title.briefings).sort(), 'a briefing for each decision').toEqual(decisions.toSorted())
  const options = variants.map((variant) => title.options.parse(variant))
  const components = options.map(title.components)
  const wanted = new Set([
    ...components.flatMap(({ cells }) => cells.map(({ index }) => `cell ${index}`)),
    ...components.flatMap(({ decks }) => decks.flatMap(({ cards }) => cards.map(({ id }) => `card ${id}`))),
    ...eventTypesOf(title).map((type) => `event ${type}`),
    ...decisions.map((kind) => `decision ${kind}`),
    ...actions.map((kind) => `action ${kind}`),
  ])
  for (const thing of unreachable) expect(wanted.delete(thing), `${thing} exists`).toBe(true)
  const reached = new Set()
  const missing = () => [...wanted].filter((thing) => !reached.has(thing))

  for (let game = 0; game < games && missing().length > 0; game++) {
    const chosen = options[game % options.length]
    const narrators = LANGUAGES.map((language) => narratorFor(title, chosen, NAMES, language))
    const seats = Array(2 + (game % 5)).fill(bots[Math.floor(game / options.length) % bots.length])
    const note = ({ answer, events }) => {
      if (answer) reached.add(`decision ${answer.question.kind}`).add(`action ${answer.action.kind}`)
      if (answer && events.length === 0)
        expect.fail(`"${answer.action.kind}" on a ${answer.question.kind} decision leaves no event`)
      for (const event of events) {
        const things = [`event ${event.type}`]
        if (event.type === 'moved') things.push(`cell ${event.to}`)
        if (typeof event.card === 'string') things.push(`card ${event.card}`)
        // Cards taken face down. A shuffle lists cards too, but is no seat's.
        if ('seat' in event && Array.isArray(event.cards))
          things.push(...event.cards.map((card) => `card ${card}`))
        if (things.some((thing) => !reached.has(thing))) checkEvent(title, event, narrators)
        for (const thing of things) reached.add(thing)
      }
    }
    const match = playOut({ title, options: chosen, bots: seats, seed: `survey:${game}` }, note)
    // Bots never give up, so that is tried on a game of its own.
    if (game === 0) note({ events: Match.start(title, 2, chosen, match.dice).match.resign(0) })
  }
  expect(missing()).toEqual([])
  expect([...reached].filter((thing) => !wanted.has(thing))).toEqual([])
}
