import { expect, it } from 'vitest'
import { manager } from '../../../src/rules/titles/manager/index.js'
import { given } from '../../support/scenario.js'
import * as business from '../titles/business/setup.js'
import * as businessman from '../titles/businessman/moves.js'
import * as cosmos from '../titles/cosmos/setup.js'
import * as ratRace from '../titles/rat-race/given.js'

function holdingsOf(game, viewer = 0, gameOver = false) {
  const { tell } = game.narrator()
  return game.match.title
    .holdings(game.state, 0, { seat: viewer, gameOver })
    .map((holding) => ({ ...holding, label: tell(holding.label) }))
}

it('lists deeds with their buildings and mortgages, and kept cards', () => {
  const game = given(manager, { built: { 1: 2 }, mortgaged: [6], cards: ['surprise.release'] })
  expect(holdingsOf(game)).toMatchObject([
    { kind: 'deed', label: 'Pobeda Works', cell: 1, count: 1, level: 2, mortgaged: false, value: 15_000 },
    { kind: 'deed', cell: 6, level: 0, mortgaged: true, value: 4_500 },
    { kind: 'card', label: 'Release card', count: 1, value: 0 },
  ])
})

it('counts dollars in dollars, and values them in roubles', () => {
  expect(holdingsOf(business.game({ dollars: 30 }))).toMatchObject([
    { kind: 'currency', count: 30, value: 150 },
  ])
})

it('gives a loan, a credit and a debt a negative value', () => {
  expect(holdingsOf(cosmos.landed(1, cosmos.borrower(2)))).toMatchObject([{ kind: 'debt', value: -1_200 }])
  const game = ratRace.given({ debt: 70, owns: [ratRace.onCredit(ratRace.CARD.car, 165, 10)] })
  expect(holdingsOf(game).map(({ kind, value }) => [kind, value])).toEqual([
    ['car', 6_000],
    ['credit', -1_650],
    ['debt', -70],
  ])
})

it('shows exchange cards only to their holder until the game is over', () => {
  const game = businessman.game({ holds: 'big.red-double' })
  const cards = (...viewer) => holdingsOf(game, ...viewer).filter(({ kind }) => kind === 'card')
  expect(cards(0).map(({ key }) => key)).toContain('big.red-double')
  expect(cards(1)).toMatchObject([{ key: 'hand', label: 'Exchange cards', count: 7 }])
  expect(cards(null, true)).toEqual(cards(0))
})

it('shows which deputies are of use only to their holder', () => {
  const game = ratRace.given({ deputies: [ratRace.OK, ratRace.USELESS] })
  expect(holdingsOf(game, 0)).toMatchObject([{ label: 'Deputies (1 marked OK)', count: 2 }])
  expect(holdingsOf(game, 1)).toMatchObject([{ label: 'Deputies', count: 2 }])
})
