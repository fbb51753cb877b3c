import { describe, expect, it } from 'vitest'
import { z } from 'zod'
import { newBot } from '../../../src/rules/bots/bots.js'
import { answerByOrders, initialOrders } from '../../../src/rules/bots/orders.js'
import { playOut } from '../../../src/rules/bots/play-out.js'
import { titles } from '../../../src/rules/titles/index.js'

const ROUNDS = { circle: 'round', circles: 40 }

/** The default options, and each other value of each option that has a few. */
function variantsOf(title) {
  const { properties } = z.toJSONSchema(title.options)
  const others = Object.entries(properties).flatMap(([name, field]) =>
    (field.type === 'boolean' ? [true, false] : (field.enum ?? []))
      .filter((value) => value !== field.default && name !== 'circle')
      .map((value) => ({ ...ROUNDS, [name]: value })),
  )
  return [ROUNDS, { circle: 'lap', circles: 3 }, ...others]
}

/** Plays by default limits, and by the bot where they give no answer. Those questions go to `asked`. */
function byLimits(title, asked) {
  const orders = initialOrders(title.orders, 'LIMITS')
  return (observation) => {
    const answer = answerByOrders(title.orders, orders, observation)
    if (!answer) asked.push(observation.decision)
    return answer ?? title.strategy(observation)
  }
}

describe.each(titles.filter(({ strategy }) => strategy))('$id', (title) => {
  const play = (options, bots, seed) => playOut({ title, options: title.options.parse(options), bots, seed })

  // An illegal action would throw.
  it.each(variantsOf(title))('bots and default limits play %j to its end', (options) => {
    const standard = () => newBot(title, 'standard')
    const limits = () => (title.orders ? byLimits(title, []) : standard())
    const { state } = play(options, [standard(), limits(), standard(), limits()], JSON.stringify(options))
    expect(state.result.standings).toHaveLength(4)
  })

  it('the standard bot wins a short match against the random bot', () => {
    const winners = Array.from({ length: 10 }, (_, game) => {
      const { state } = play({}, [newBot(title, 'standard'), newBot(title, 'random')], `match ${game}`)
      return state.result.standings.find(({ place }) => place === 1).seat
    })
    expect(winners.filter((seat) => seat === 0).length).toBeGreaterThanOrEqual(8)
  })

  if (title.id !== 'rat-race') {
    it('default limits ask only about building, insurance in Business and a fine in Empire', () => {
      const asked = []
      for (const seed of ['a', 'b', 'c'])
        play(
          ROUNDS,
          Array.from({ length: 4 }, () => byLimits(title, asked)),
          seed,
        )
      const others = asked.filter(({ actions }) => !actions.some(({ kind }) => kind === 'build'))
      expect([...new Set(others.map(({ kind }) => kind))]).toEqual(
        { business: ['insuranceOffer'], empire: ['purchase'] }[title.id] ?? [],
      )
    })
  }
})
