import { expect, it } from 'vitest'
import { viewEvent } from '../../../../src/rules/engine/view.js'
import { visibleTo } from '../../../support/laws.js'
import { does, rolls, timesOut } from '../../../support/scenario.js'
import {
  buys,
  CARD,
  cardsOf,
  CELL,
  declines,
  drew,
  given,
  landedOn,
  NEXT_TURN,
  OK,
  sells,
  sheetOf,
  USELESS,
} from './given.js'

const rich = { before: CELL.richChance, cash: 1_000_000, employed: false }
const buysDeputies = (amount) => does('buyDeputies', { amount })
const TAX_CHIEF = 'market.appointment-300000'

it('RAT-17 RAT-18 deputies are paid for unseen at 100,000 each, and the turn ends', () => {
  landedOn(CELL.deputy, { cash: 350_000, top: [USELESS, OK] })
    .when(buysDeputies(2))
    .expect({ cash: 150_000, deputies: [USELESS, OK] })
    .expectAsked(NEXT_TURN)
})

it('RAT-R16 their number is limited by cash and by the pile', () => {
  const most = (fields) => landedOn(CELL.deputy, fields).legal('buyDeputies').amount.max
  expect([most({ cash: 399_999 }), most({ cash: 9_000_000, deputies: [OK] })]).toEqual([3, 74])
  landedOn(CELL.deputy, { cash: 99_999 }).expectAsked(NEXT_TURN)
})

it('RAT-32 RAT-33 RAT-R8 RAT-R16 a corrupt business uses up an OK deputy, who is shuffled back', () => {
  const game = drew(CARD.carPark, { ...rich, deputies: [USELESS, OK, OK] })
    .when(buys)
    .expect({ cash: 800_000, deputies: [USELESS, OK] })
    .expectEvents({ type: 'deputiesReturned' }, { type: 'shuffled', deck: 'deputies' })
  expect(sheetOf(game).income.corruptBusiness).toBe(100_000)
  expect(game.state.decks.deputies).toHaveLength(73)
})

it('RAT-34 RAT-R24 a deal needs its investment, and then pays its whole profit', () => {
  const deputies = [OK, OK, OK]
  const game = drew(CARD.deal, { ...rich, deputies })
    .when(does('accept'))
    .expect({ cash: 4_200_000, deputies: [], assets: [] })
  expect(game.state.discards.chance).toEqual([CARD.deal])
  drew(CARD.deal, { ...rich, deputies, cash: 799_999 }).expectAsked(NEXT_TURN)
})

it('RAT-35 city land is kept', () => {
  drew(CARD.park, { ...rich, deputies: [OK, OK] })
    .when(buys)
    .expect({ cash: 600_000, deputies: [], assets: [{ kind: 'cityLand', area: 200 }] })
})

it('RAT-R23 with too few deputies the card is discarded, and no other is drawn', () => {
  expect(drew(CARD.carPark, rich).expectAsked(NEXT_TURN).state.discards.chance).toEqual([CARD.carPark])
  drew(CARD.park, { ...rich, deputies: [OK] }).expectAsked(NEXT_TURN)
})

it('RAT-18 RAT-R5 ALL-21 useless deputies get their holder asked, but buy nothing', () => {
  drew(CARD.carPark, { ...rich, deputies: [USELESS] })
    .expectAsked([0, 'chance'])
    .expectRefused(buys, 'ACTION_NOT_LEGAL')
  drew(CARD.deal, { ...rich, deputies: [OK, OK, USELESS] })
    .expectAsked([0, 'chance'])
    .expectRefused(does('accept'), 'ACTION_NOT_LEGAL')
})

it('RAT-R6 C12 a deputy’s mark shows to its holder alone, from purchase to re-election', () => {
  const story = (mark, seat) => {
    const game = given({
      ...rich,
      before: CELL.deputy,
      rivals: [{ position: 4 }],
      top: [mark, CARD.carPark, 'market.expansion-250', 'market.re-election'],
    })
    return [rolls(1), buysDeputies(1), rolls(1), rolls(2), declines, rolls(4)].map((move) => {
      const events = game
        .when(move)
        .events.map((event) => viewEvent(game.match.title, event, { seat, gameOver: false }))
      return {
        events,
        visibleTo: visibleTo(game.match, seat),
        agenda: structuredClone(game.match.position.agenda.open),
      }
    })
  }
  for (const viewer of [1, null]) expect(story(OK, viewer)).toEqual(story(USELESS, viewer))
  expect(story(OK, 0)[1].visibleTo.view.players[0]).toMatchObject({ deputies: 1, okDeputies: 1 })
  expect(story(OK, 1)[1].visibleTo.view.players[0]).toMatchObject({ deputies: 1, okDeputies: null })
})

it('RAT-49 a re-election takes everyone’s deputies, with no refund', () => {
  drew('market.re-election', { deputies: [OK], rivals: [{ deputies: [OK, USELESS] }] })
    .expect({ deputies: [] })
    .expect({ deputies: [] }, 1)
    .expectEvents({ type: 'shuffled', deck: 'deputies' })
    .expectNoEvent({ type: 'paid' })
})

it('RAT-50 RAT-R31 each holder of spoils pays once, unasked if they have the cash; deputies do not count', () => {
  drew(TAX_CHIEF, {
    cash: 400_000,
    deputies: [OK],
    rivals: [{ cash: 300_000, owns: [CARD.carPark, CARD.park] }],
  })
    .expect({ cash: 400_000 })
    .expect({ cash: 0, assets: [{}, {}] }, 1)
    .expectAsked(NEXT_TURN)
})

it('RAT-51 RAT-R31 one who could not raise it loses the spoils unasked, and owes nothing', () => {
  const game = drew(TAX_CHIEF, { owns: [CARD.carPark, CARD.car] })
    .expect({ cash: 110, debt: 0 })
    .expectAsked(NEXT_TURN)
  expect([cardsOf(game), game.state.discards.chance]).toEqual([[CARD.car], [CARD.carPark]])
})

it('RAT-50 RAT-51 RAT-R31 the rest are asked at once to sell and pay, or by default to give up', () => {
  const game = drew(TAX_CHIEF, {
    owns: [CARD.carPark, CARD.plane, CARD.car],
    debt: 50,
    rivals: [{ owns: [CARD.park, CARD.water] }],
  })
    .expectAsked([0, 'payOff'], [1, 'payOff'])
    .expectRefused(does('repayDebt', { amount: 1 }), 'ACTION_NOT_LEGAL')
    .when(timesOut(1), sells('car-3'))
    .expectAsked([0, 'payOff'])
    .when(sells('plane-2'))
    .expect({ cash: 203_110 })
    .expect({ cash: 70 }, 1)
    .expectAsked(NEXT_TURN)
  expect([cardsOf(game), cardsOf(game, 1)]).toEqual([[CARD.carPark], [CARD.water]])
})

it('RAT-R31 a pay-off can be raised automatically', () => {
  drew(TAX_CHIEF, { owns: [CARD.carPark, CARD.plane] })
    .when(does('settle'))
    .expect({ cash: 200_110, assets: [{ card: CARD.carPark }] })
})

it('RAT-R31 a player may still give up after a sale that fell short, and keeps what it brought', () => {
  drew(TAX_CHIEF, { owns: [CARD.carPark, CARD.plane, CARD.car] })
    .when(sells('car-3'), does('giveUp'))
    .expect({ cash: 3_110, assets: [{ card: CARD.plane }] })
})
