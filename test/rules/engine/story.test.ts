import { describe, expect, it } from 'vitest'
import { storyOf } from '../../../src/rules/engine/story.js'
import { paymentLabel } from '../../../src/rules/mechanics/money.js'
import { manager } from '../../../src/rules/titles/manager/index.js'
import { bids, does, given, offers, passes, resigns } from '../../support/scenario.js'
import * as business from '../titles/business/setup.js'
import * as businessman from '../titles/businessman/moves.js'
import * as cosmos from '../titles/cosmos/setup.js'
import * as empire from '../titles/empire/given.js'
import { accepts, declines, landsOn, mortgages } from '../titles/manager/moves.js'
import * as ratRace from '../titles/rat-race/given.js'

const plain = (lines) => lines.map((line) => line.replaceAll('\u00a0', ' '))
const story = (game, language = 'en') => plain(game.story(language))

function labels(game, language = 'en') {
  const { tell } = game.narrator(language)
  return game.events.flatMap(({ type }, at) => (type === 'paid' ? [tell(paymentLabel(game.events, at))] : []))
}

describe('a purchase is one sentence', () => {
  it('in Businessman, with no remark on tax', () => {
    const game = businessman.landed(3).when(does('buy'))
    expect(story(game)).toEqual(['Seat 0 buys “Yug Furniture” for 13,000 ₽.'])
    expect(story(game, 'ru')).toEqual(['Seat 0 покупает «Юг Мебель» за 13 000 ₽.'])
    const [line] = storyOf(game.match.title, game.events)
    expect(line.events.map(({ type }) => type)).toEqual(['paid', 'bought'])
  })

  it('at auction', () => {
    const game = given(manager).when(landsOn(4), declines, passes(0)).when(bids(1, 3_000))
    expect(story(game).slice(1)).toEqual(['Seat 1 wins the auction and buys “Bolshevichka” for 500 ₽.'])
  })

  it('from the bank in Cosmos 2000', () => {
    expect(story(cosmos.landedOnBankPlanet(4).when(does('buy')))).toEqual(['Seat 0 buys “Leia” for 250 dbl.'])
  })

  it('in Rat Race', () => {
    const game = ratRace.drew(ratRace.CARD.swamp, { cash: 500 }).when(ratRace.buys)
    expect(story(game)).toEqual(['Seat 0 buys “Country land, 5 sotkas” for $500.'])
  })
})

describe('a fine is called a fine', () => {
  it.each([
    ['Manager', () => given(manager).when(landsOn(22))],
    ['Businessman', () => businessman.landed(23)],
    ['a card of Businessman', () => businessman.drew('notice.pay-20000')],
    ['an audit in Business', () => business.drawsChance('audit', { dice: [1] })],
    ['Cosmos 2000', () => cosmos.landed(21)],
    ['a card of Empire', () => empire.drew('contact.pay-70')],
    [
      'a debt of Manager',
      () =>
        given(manager, { cash: 19_000, owns: [4] })
          .when(landsOn(22))
          .when(does('settle')),
    ],
    ['a debt of Businessman', () => businessman.landed(23, { cash: 29_000 }).when(does('settle'))],
  ])('in %s', (_, play) => {
    const game = play()
    expect(labels(game).at(-1)).toBe('Fine')
    expect(labels(game, 'ru').at(-1)).toBe('Штраф')
    expect(story(game).at(-1)).toMatch(/^Seat 0 pays a fine of \d/)
    expect(game.texts('ru')).toContainEqual(expect.stringMatching(/^Seat 0 платит штраф \d/))
  })

  it('and other charges of a cell are not', () => {
    expect(labels(businessman.landed(47))).toEqual(['Supermarket'])
    expect(labels(businessman.landed(47, { cash: 19_000 }).when(does('settle'))).at(-1)).toBe('Supermarket')
    expect(labels(businessman.landed(63))).toEqual(['Bad Luck'])
    expect(labels(given(manager).when(landsOn(13)))).toEqual(['Windfall'])
  })
})

it('tells a roll with its landing, and names the plot that rent is paid on', () => {
  const game = given(manager, { rivals: [{ owns: [4] }] }).when(landsOn(4))
  expect(story(game)).toEqual([
    'Seat 0 rolls 1 + 2 and lands on “Bolshevichka”.',
    'Seat 0 pays Seat 1 600 ₽ in rent on “Bolshevichka”.',
  ])
  expect(labels(game)).toEqual(['Rent'])
})

it('tells a trade, a mortgage, a move taken back and a resignation', () => {
  const game = given(manager, { owns: [1, 2], rivals: [{ owns: [4] }] })
  game.when(offers(1, [1, { cash: 700 }], [4])).when(accepts(1))
  expect(story(game)).toEqual([
    'Seat 1 accepts the trade and gets 700 ₽ and “Pobeda Works”, while Seat 0 gets “Bolshevichka”.',
  ])
  expect(story(game.when(mortgages(4)))).toEqual(['Seat 0 mortgages “Bolshevichka” for 3,500 ₽.'])
  game.when(({ match }) => match.takeBack(0, match.position.seq))
  expect(story(game)).toEqual(['Seat 0 takes back a move on “Bolshevichka” and returns 3,500 ₽.'])
  expect(story(game.when(resigns(0))).slice(0, 3)).toEqual([
    'Seat 0 resigns.',
    'Seat 0 forfeits their last 19,300 ₽.',
    'Seat 0 gives “Volodarsky Factory” and “Bolshevichka” up to the bank.',
  ])
})

it('tells the mortgages that settle a debt in one sentence', () => {
  const game = given(manager, { cash: 15_000, owns: [1, 2] })
    .when(landsOn(22))
    .when(does('settle'))
  expect(story(game)).toEqual([
    'Seat 0 mortgages “Pobeda Works” and “Volodarsky Factory” for 5,500 ₽.',
    'Seat 0 pays a fine of 20,000 ₽.',
  ])
})

it('tells the opening of Businessman in three sentences', () => {
  expect(story(businessman.game({ seats: 4 }))).toEqual([
    'The order of play is Seat 0, Seat 1, Seat 2, Seat 3.',
    'Everyone starts with 250,000 ₽.',
    'Everyone gets one share of each colour and a secret hand of exchange cards.',
  ])
})
