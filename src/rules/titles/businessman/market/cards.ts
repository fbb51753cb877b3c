import type { CardId } from '../../../engine/state.js'
import type { Phrase } from '../../../engine/text.js'
import { makeDeck } from '../../../mechanics/cards/decks.js'
import { type Colour, colourName, COLOURS } from './colours.js'

/** One way of playing a card. Only a +10 card has several, since its player chooses how far each other colour falls. */
export interface Play {
  /** Follows the card's id in an action's target. */
  readonly suffix: string
  readonly label: Phrase
  /** The price that this play gives a colour, before the price limits apply. */
  readonly priceAfter: (colour: Colour, points: number) => number
}

export interface ExchangeFace {
  readonly name: string
  readonly kind: 'double' | 'halve' | 'boom' | 'rise' | 'fall'
  readonly text: Phrase
  readonly plays: readonly Play[]
}

const BOOM = 10
/** On a small card, the rise of its colour and the fall of the others add up to this. */
const SPREAD = 9

function face(
  name: string,
  kind: ExchangeFace['kind'],
  text: Phrase,
  priceAfter: Play['priceAfter'],
): ExchangeFace {
  return { name, kind, text, plays: [{ suffix: '', label: text, priceAfter }] }
}

function wording(own: Colour, ru: string, en: string = ru): Phrase {
  return (say) => ({
    ru: `Курс: ${colourName(own, say)} ${ru}.`,
    en: `Prices: ${colourName(own, say)} ${en}.`,
  })
}

function double(own: Colour): ExchangeFace {
  return face(`${own}-double`, 'double', wording(own, '×2'), (colour, points) =>
    colour === own ? points * 2 : points,
  )
}

function halve(own: Colour): ExchangeFace {
  return face(`${own}-halve`, 'halve', wording(own, ':2', '÷2'), (colour, points) =>
    colour === own ? Math.floor(points / 2) : points,
  )
}

function rise(own: Colour, by: number): ExchangeFace {
  const drop = SPREAD - by
  const text = wording(own, `+${by}, остальные −${drop}`, `+${by}, the others −${drop}`)
  return face(`${own}-plus-${by}`, 'rise', text, (colour, points) => points + (colour === own ? by : -drop))
}

function fall(own: Colour, by: number): ExchangeFace {
  return face(`${own}-minus-${by}`, 'fall', wording(own, `−${by}`), (colour, points) =>
    colour === own ? points - by : points,
  )
}

function orderings(colours: readonly Colour[]): Colour[][] {
  if (colours.length === 0) return [[]]
  return colours.flatMap((first, at) => orderings(colours.toSpliced(at, 1)).map((rest) => [first, ...rest]))
}

function boom(own: Colour): ExchangeFace {
  const plays = orderings(COLOURS.filter((colour) => colour !== own)).map((falling): Play => ({
    suffix: `:${falling.join('-')}`,
    label(say) {
      const falls = falling.map((colour, at) => `${colourName(colour, say)} −${at + 1}`)
      return wording(own, `+${BOOM}, ${falls.join(', ')}`)(say)
    },
    priceAfter: (colour, points) => points + (colour === own ? BOOM : -1 - falling.indexOf(colour)),
  }))
  const text = wording(
    own,
    `+${BOOM}, остальные −1, −2 и −3 по выбору игрока`,
    `+${BOOM}, the others −1, −2 and −3 as the player assigns`,
  )
  return { name: `${own}-plus-${BOOM}`, kind: 'boom', text, plays }
}

export const bigDeck = makeDeck<ExchangeFace>(
  'big',
  { ru: 'Большие карточки биржи', en: 'Big exchange cards' },
  COLOURS.flatMap(
    (colour) =>
      [
        [double(colour), 1],
        [halve(colour), 1],
        [boom(colour), 3],
      ] as const,
  ),
)

export const smallDeck = makeDeck<ExchangeFace>(
  'small',
  { ru: 'Малые карточки биржи', en: 'Small exchange cards' },
  COLOURS.flatMap((colour) => [
    ...[6, 5, 4, 3].map((by) => [rise(colour, by), 1] as const),
    ...[3, 4, 5, 6].map((by) => [fall(colour, by), 1] as const),
  ]),
)

export const exchangeCards: ReadonlyMap<CardId, ExchangeFace> = new Map(
  [...bigDeck.cards, ...smallDeck.cards].map((card) => [card.id, card]),
)
