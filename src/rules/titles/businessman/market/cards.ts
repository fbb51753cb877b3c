import { countFigure, type Reprintable, withFigures } from '../../../engine/figures.js'
import type { Phrase } from '../../../engine/text.js'
import type { Pair } from '../../../engine/wording.js'
import type { DeckList } from '../../../mechanics/figures.js'
import { type Colour, colourName, COLOURS } from './colours.js'

/** One way of playing a card. Only a +10 card has several, since its player chooses how far each other colour falls. */
export interface Play {
  /** Follows the card's id in an action's target. */
  readonly suffix: string
  readonly label: Phrase
  /** The price that this play gives a colour, before the price limits apply. */
  readonly priceAfter: (colour: Colour, points: number) => number
}

export interface ExchangeFace extends Reprintable {
  readonly name: string
  readonly kind: 'double' | 'halve' | 'boom' | 'rise' | 'fall'
  readonly text: Phrase
  readonly plays: readonly Play[]
}

const BOOM = 10
/** On a small card, the rise of its colour and the fall of the others add up to this. */
const SPREAD = 9
const MAX_SEATS = 6
const POINTS = { min: 1, max: 24 }
const RISE: Pair = ['Рост, пунктов', 'Rise, in points']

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

function rise(own: Colour, printed: number): ExchangeFace {
  const specs = {
    points: countFigure(RISE, printed, POINTS),
    others: countFigure(
      ['Падение остальных, пунктов', 'Fall of the others, in points'],
      SPREAD - printed,
      POINTS,
    ),
  }
  return withFigures(specs, ({ points: by, others: drop }) => {
    const text = wording(own, `+${by}, остальные −${drop}`, `+${by}, the others −${drop}`)
    return face(
      `${own}-plus-${printed}`,
      'rise',
      text,
      (colour, points) => points + (colour === own ? by : -drop),
    )
  })
}

function fall(own: Colour, printed: number): ExchangeFace {
  return withFigures(
    { points: countFigure(['Падение, пунктов', 'Fall, in points'], printed, POINTS) },
    ({ points: by }) =>
      face(`${own}-minus-${printed}`, 'fall', wording(own, `−${by}`), (colour, points) =>
        colour === own ? points - by : points,
      ),
  )
}

function orderings(colours: readonly Colour[]): Colour[][] {
  if (colours.length === 0) return [[]]
  return colours.flatMap((first, at) => orderings(colours.toSpliced(at, 1)).map((rest) => [first, ...rest]))
}

function boomBy(own: Colour, by: number): ExchangeFace {
  const plays = orderings(COLOURS.filter((colour) => colour !== own)).map((falling): Play => ({
    suffix: `:${falling.join('-')}`,
    label(say) {
      const falls = falling.map((colour, at) => `${colourName(colour, say)} −${at + 1}`)
      return wording(own, `+${by}, ${falls.join(', ')}`)(say)
    },
    priceAfter: (colour, points) => points + (colour === own ? by : -1 - falling.indexOf(colour)),
  }))
  const text = wording(
    own,
    `+${by}, остальные −1, −2 и −3 по выбору игрока`,
    `+${by}, the others −1, −2 and −3 as the player assigns`,
  )
  return { name: `${own}-plus-${BOOM}`, kind: 'boom', text, plays }
}

function boom(own: Colour): ExchangeFace {
  return withFigures({ points: countFigure(RISE, BOOM, POINTS) }, ({ points }) => boomBy(own, points))
}

/** How many cards of each deck make a hand. */
export const HAND = { big: 3, small: 4 }

export const bigList: DeckList<ExchangeFace> = {
  id: 'big',
  name: { ru: 'Большие карточки биржи', en: 'Big exchange cards' },
  minCards: MAX_SEATS * HAND.big,
  faces: COLOURS.flatMap(
    (colour) =>
      [
        [double(colour), 1],
        [halve(colour), 1],
        [boom(colour), 3],
      ] as const,
  ),
}

export const smallList: DeckList<ExchangeFace> = {
  id: 'small',
  name: { ru: 'Малые карточки биржи', en: 'Small exchange cards' },
  minCards: MAX_SEATS * HAND.small,
  faces: COLOURS.flatMap((colour) => [
    ...[6, 5, 4, 3].map((by) => [rise(colour, by), 1] as const),
    ...[3, 4, 5, 6].map((by) => [fall(colour, by), 1] as const),
  ]),
}
