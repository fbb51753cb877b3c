import { deckOf } from '../../../../src/rules/engine/components.js'
import { printedEdition } from '../../../../src/rules/titles/rat-race/edition.js'
import { ratRace } from '../../../../src/rules/titles/rat-race/index.js'
import { does, rolls, scenario, setFields, stack } from '../../../support/scenario.js'

const { opportunityCard } = printedEdition

/** Cells by sector. None follows a Payday, so a roll of 1 reaches it with nothing on the way. */
export const CELL = {
  ...{
    business: 1,
    purchases: 2,
    chance: 3,
    expenses: 4,
    market: 5,
    bankruptcy: 11,
    payday: 23,
    wedding: 28,
  },
  ...{ rest: 33, child: 50, divorce: 57, fired: 67 },
  ...{ racehorse: 79, richPurchases: 80, richBusiness: 81, richMarket: 83, richChance: 84 },
  ...{ richBankruptcy: 88, profit: 99, deputy: 103, tax: 125 },
}

export const CARD = {
  seeds: 'small.100-150',
  kvass: 'small.750-550',
  minibus: 'small.6000-2400',
  toilet: 'medium.50000-25000',
  cafe: 'medium.150000-10000',
  clinic: 'medium.950000-35000',
  water: 'large.700000-55000',
  radio: 'large.800000-65000',
  carPark: 'chance.business-200000-100000',
  deal: 'chance.deal-800000',
  park: 'chance.city-land-200',
  swamp: 'chance.land-5-100',
  field: 'chance.land-10-300',
  hut: 'chance.house-6000',
  dacha: 'chance.house-50000',
  car: 'purchases.car-6000-165',
  jeep: 'purchases.car-100000-2770',
  flat: 'purchases.flat-100000-1000',
  cottage: 'purchases.cottage-70000',
  yacht: 'purchases.yacht-250000',
  plane: 'purchases.plane-1000000',
}
export const OK = 'deputies.ok'
export const USELESS = 'deputies.useless'

export function takeFromDeck(state, card) {
  stack(state, [card])
  return state.decks[deckOf(card)].shift()
}

/** Gives a card, or `{ card, ...fields }`, to a player as an asset. Assets are numbered from 1 as given. */
export function grant(state, player, owned) {
  const { card, ...fields } = typeof owned === 'string' ? { card: owned } : owned
  const { kind, amount, income = 0, area = null } = opportunityCard(takeFromDeck(state, card))
  player.assets.push({
    id: ++state.lastAssetId,
    card,
    kind,
    cost: amount,
    income,
    area,
    credit: null,
    ...fields,
  })
}

export const onCredit = (card, payment, paymentsLeft) => ({ card, credit: { payment, paymentsLeft } })
export const held = (company, count, cost) => ({ company, count, cost })

/** A game that waits for the choice of characters, with seat 0 to play first. */
export function opening(seats = 2, options = {}) {
  return scenario(ratRace, { seats, options, faces: [6, ...Array(seats - 1).fill(1)] })
}

/**
 * A game at seat 0's first roll. Fields at the top are seat 0's, and `rivals` describes the next seats.
 * Seat 0 is a loader: salary 400, rent 100, fares 10, other expenses 180, cashflow 110. As a woman, she is a
 * security guard with a cashflow of 70. `before` stands the token one cell short of that one, `owns` lists
 * assets, and `top` lists cards to put on top of their decks. `version` is an earlier rules version.
 */
export function given({ options = {}, rivals = [{}], top = [], version = undefined, ...first } = {}) {
  const players = [first, ...rivals]
  return opening(players.length, options)
    .when(...players.map(({ sex = 'man' }, seat) => does('chooseSex', { seat, target: sex })))
    .with((state) => {
      players.forEach(({ owns = [], before = 1, ...fields }, seat) => {
        const player = setFields(state.players[seat], { position: before - 1, ...fields })
        for (const owned of owns) grant(state, player, owned)
        for (const deputy of player.deputies) takeFromDeck(state, deputy)
      })
      stack(state, top)
      if (version) state.replayedVersion = version
    })
}

/** Seat 0 has just stepped onto this cell. */
export const landedOn = (cell, fields = {}) => given({ before: cell, ...fields }).when(rolls(1))

const CELL_FOR = {
  chance: CELL.chance,
  purchases: CELL.purchases,
  expenses: CELL.expenses,
  market: CELL.market,
  large: CELL.richBusiness,
}

/** Seat 0 has just drawn this card. */
export function drew(card, fields = {}) {
  const deck = deckOf(card)
  const game = landedOn(CELL_FOR[deck] ?? CELL.business, { top: [card], ...fields })
  return game.question()?.kind === 'businessDeck' ? game.when(does('draw', { target: deck })) : game
}

export const sheetOf = (game, seat = 0) => game.view().players[seat]
export const cardsOf = (game, seat = 0) => game.state.players[seat].assets.map(({ card }) => card)
export const buys = does('buy')
export const declines = does('decline')
export const quits = does('quit')
export const sells = (target, seat = undefined) => does('sell', { target, seat })
export const NEXT_TURN = [1, 'turn']
