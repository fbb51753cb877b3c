import { isOf } from '../../engine/scene.js'
import type { Money } from '../../engine/state.js'
import { omitted, type StoryRule, storyRule } from '../../engine/story.js'
import type { Payment } from '../../engine/text.js'
import { BANK, paid, type Party } from '../../mechanics/money.js'
import { paymentAt, spinRule, sumPaid, withPayment } from '../../mechanics/story/passages.js'
import { propertyStory } from '../../mechanics/story/property.js'
import { moved } from '../../mechanics/track.js'
import { turnoverRecorded } from './drawing.js'
import { colourName, sharesInEnglish, sharesInRussian } from './market/colours.js'
import {
  colourRepriced,
  exchangeVisitBegan,
  exchangeVisitEnded,
  sharesHandedIn,
  sharesIssued,
} from './market/events.js'
import { exchangeCardDealt, exchangeCardPlayed, exchangeCardsReturned } from './market/hands.js'
import { rouletteSectorReached } from './roulette/events.js'

const openingDeal = storyRule(
  sharesIssued,
  (_, scene) =>
    paymentAt(scene, -1, 'setup') && {
      covers: scene.run((event) => isOf(sharesIssued, event) || isOf(exchangeCardDealt, event)),
      text: () => ({
        ru: 'Каждый получает по акции каждого цвета и закрытые карточки биржи.',
        en: 'Everyone gets one share of each colour and a secret hand of exchange cards.',
      }),
    },
)

const cardPlayed = storyRule(exchangeCardPlayed, ({ seat }, scene) => {
  const covers = scene.runOf(colourRepriced)
  if (covers.length === 0) return undefined
  return {
    covers,
    text(say) {
      const moves = (since: string, until: string): string =>
        covers
          .map(({ colour, from, to }) => `${colourName(colour, say)} ${since} ${from} ${until} ${to}`)
          .join(', ')
      return {
        ru: `${say.seat(seat)} играет карточку биржи и меняет курсы: ${moves('с', 'до')}.`,
        en: `${say.seat(seat)} plays an exchange card and moves the prices: ${moves('from', 'to')}.`,
      }
    },
  }
})

function isForPrices({ reason }: Payment): boolean {
  return reason === 'priceChange' || reason === 'priceCompensation'
}

const priceOutcome = storyRule(paid, (first, scene) => {
  const covers = isForPrices(first) ? scene.runOf(paid, isForPrices) : []
  if (covers.length === 0) return undefined
  const net = new Map<Party, Money>()
  for (const { from, to, amount } of [first, ...covers]) {
    const holder = from === BANK ? to : from
    net.set(holder, (net.get(holder) ?? 0) + (from === BANK ? amount : -amount))
  }
  return {
    covers,
    text(say) {
      const outcomes = (gains: string, loses: string): string =>
        [...net]
          .map(
            ([holder, sum]) => `${say.party(holder)} ${sum < 0 ? loses : gains} ${say.money(Math.abs(sum))}`,
          )
          .join(', ')
      return {
        ru: `На новых курсах ${outcomes('зарабатывает', 'теряет')}.`,
        en: `At the new prices ${outcomes('gains', 'loses')}.`,
      }
    },
  }
})

const crossing = storyRule(paid, (fee, scene) => {
  const arrival = fee.reason === 'crossing' ? scene.later(moved, ({ seat }) => seat === fee.from) : undefined
  return (
    arrival && {
      covers: [arrival],
      text: (say) => ({
        ru: `${say.party(fee.from)} платит ${sumPaid(fee, say)} за переход границы и попадает на клетку ${say.cell(arrival.to)}.`,
        en: `${say.party(fee.from)} pays ${sumPaid(fee, say)} and crosses the border to ${say.cell(arrival.to)}.`,
      }),
    }
  )
})

export const story: readonly StoryRule[] = [
  ...[turnoverRecorded, exchangeCardDealt, exchangeCardsReturned].map(omitted),
  // Playing a card always ends the visit.
  storyRule(exchangeVisitEnded, (_, scene) => scene.at(-1, exchangeCardDealt) && 'omit'),
  openingDeal,
  withPayment(sharesIssued, -1, 'shares', ({ seat, colour, count }, sum, say) => [
    `${say.seat(seat)} покупает ${sharesInRussian(count, colour, say)} за ${sum}.`,
    `${say.seat(seat)} buys ${sharesInEnglish(count, colour, say)} for ${sum}.`,
  ]),
  withPayment(sharesHandedIn, 1, 'shares', ({ seat, colour, count }, sum, say) => [
    `${say.seat(seat)} продаёт ${sharesInRussian(count, colour, say)} за ${sum}.`,
    `${say.seat(seat)} sells ${sharesInEnglish(count, colour, say)} for ${sum}.`,
  ]),
  withPayment(exchangeVisitBegan, -1, 'brokerFee', ({ seat }, sum, say) => [
    `${say.seat(seat)} платит маклеру ${sum} и выходит на биржу.`,
    `${say.seat(seat)} pays the broker ${sum} and visits the exchange.`,
  ]),
  cardPlayed,
  priceOutcome,
  crossing,
  spinRule(rouletteSectorReached, 'roulette'),
  ...propertyStory,
]
