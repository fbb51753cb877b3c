import { describe, expect, it } from 'vitest'
import { causeOfRuin, lastMoment, paymentsSinceRoll } from '../../src/web/game/playback/moment.js'
import { applyEvent, gainOf } from '../../src/web/game/playback/position.js'
import { stepsOf } from '../../src/web/game/playback/steps.js'
import { GameSnapshotDocument, LogPageDocument } from '../../src/web/generated/graphql.js'
import { testServer } from '../support/server.js'

const server = await testServer()

/** A game of bots, read with the page's own queries. */
async function playedGame(terms: object, first = 300) {
  const me = await server.register()
  const { id } = await me.create({ seats: 4, bots: 3, orders: 'AUTOPILOT', circle: 'ROUND', ...terms })
  await server.work()
  const { moves } = await me.ask(String(LogPageDocument), { id, after: '1', first })
  const asOf = async (seq: number) => (await me.ask(String(GameSnapshotDocument), { id, seq })).asOf
  return { moves: moves.nodes, steps: moves.nodes.flatMap((move) => stepsOf(move, undefined)), asOf }
}

describe('playing moves out', () => {
  it.each(['MANAGER', 'COSMOS', 'BUSINESS', 'BUSINESSMAN', 'EMPIRE', 'RAT_RACE'])(
    'brings the tokens and the cash of %s to where the server has them, and names each payment',
    async (title) => {
      const { moves, steps, asOf } = await playedGame({ title, circles: 12 })
      const [start, end] = await Promise.all([asOf(1), asOf(moves.at(-1).seq)])
      const events = steps.map(({ event }) => event)
      const shown = events.reduce(applyEvent, { seats: start.seats, deeds: [], activeSeat: null })
      const brief = ({ seats }) => seats.map(({ cash, position, eliminated }) => [cash, position, eliminated])
      expect(brief(shown)).toEqual(brief(end))

      const labels = events.filter((event) => event.__typename === 'PaidEvent').map(({ label }) => label)
      expect(labels.length).toBeGreaterThan(10)
      expect(labels.filter((label) => !/^[A-Z]\S*( \S+)*$/.test(label) || /[a-z][A-Z]/.test(label))).toEqual(
        [],
      )
      for (const { story, storyEvents, events } of moves) {
        expect(storyEvents).toHaveLength(story.length)
        expect(storyEvents.filter((told) => !told.length || told.some((place) => !events[place]))).toEqual([])
      }
    },
  )

  it("accounts for all of a seat's money since its roll, and keeps other seats' dice out of its moment", async () => {
    const { steps } = await playedGame({ circles: 8 })
    const sum = (some) => some.reduce((total, { event }) => total + gainOf(event, 0), 0)
    const rolls = steps.flatMap(({ move, event }, place) =>
      move.seat === 0 && event.__typename === 'RolledEvent' ? [place] : [],
    )
    expect(rolls.length).toBeGreaterThan(3)
    for (const [turn, next] of rolls.slice(1).entries()) {
      const before = steps.slice(0, next)
      expect(sum(paymentsSinceRoll(before, 0))).toBe(sum(before.slice(rolls[turn])))
      expect(lastMoment(steps.slice(0, next + 1))).toEqual([steps[next]])
    }
  })

  it('tells what ruined a seat, and nothing for a seat that plays on', async () => {
    const { steps } = await playedGame({ circles: 30 }, 500)
    const ruin = steps.findIndex(({ event }) => event.__typename === 'RuinedEvent')
    const { move, event } = steps[ruin]
    const known = steps.filter((step) => step.move.seq <= move.seq)
    const { seat } = move.events.find((each) => each.__typename === 'EliminatedEvent')
    const cause = causeOfRuin(known, seat)
    expect(cause.at(-1)).toBe(event.text)
    expect(cause.join(' ')).toMatch(/\d\u00a0₽/)
    expect(causeOfRuin(known, (seat + 1) % 4)).toEqual([])
  })
})
