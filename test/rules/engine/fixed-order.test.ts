import { expect, it } from 'vitest'
import { fairDice } from '../../../src/rules/engine/dice.js'
import { Match } from '../../../src/rules/engine/match.js'
import { titles } from '../../../src/rules/titles/index.js'

it.each(titles)('ALL-01 $id plays in the order of seats only if the game fixes it', (title) => {
  const ordersUnder = (options: object) => {
    const dice = Array.from({ length: 8 }, (_, seed) => fairDice(String(seed).padStart(64, '0'), []))
    return new Set(
      dice.map((each) => Match.start(title, 4, title.options.parse(options), each).match.state.order.join()),
    )
  }
  expect([...ordersUnder({ fixedOrder: true })]).toEqual(['0,1,2,3'])
  expect(ordersUnder({}).size).toBeGreaterThan(1)
  expect(title.options.parse({})).not.toHaveProperty('fixedOrder')
})
