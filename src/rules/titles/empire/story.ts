import { rolled } from '../../engine/core-events.js'
import { isOf } from '../../engine/scene.js'
import { omitted, type StoryRule, storyRule } from '../../engine/story.js'
import type { PaymentWording, PaymentWordings } from '../../engine/text.js'
import { deedPassed } from '../../mechanics/deeds/events.js'
import { BANK, paid } from '../../mechanics/money.js'
import {
  cardPayment,
  commonPayments,
  finePayment,
  paymentFor,
  rentPayment,
} from '../../mechanics/payment-wording.js'
import { doubleRolled } from '../../mechanics/rolling.js'
import { rollClause, withPayment } from '../../mechanics/story/passages.js'
import { propertyStory } from '../../mechanics/story/property.js'
import { moved } from '../../mechanics/track.js'
import { accelerationUsed, shipLaunched, thrownByCollapse } from './flight-events.js'
import { coinFound, mindsSwapped, mindSwapVisited } from './fortune-events.js'

const swapped: PaymentWording = ({ from, to, amount }, say) => ({
  label: { ru: 'Обмен разумов', en: 'Mind Swap' },
  text: {
    ru: `${say.party(from)} отдаёт при обмене разумов ${say.money(amount)}, деньги получает ${say.party(to)}.`,
    en: `${say.party(from)} hands ${say.party(to)} ${say.money(amount)} in the swap of minds.`,
  },
})

export const payments: PaymentWordings = {
  ...commonPayments,
  cell: paymentFor(
    ['Визит на Обмен разумов', 'Mind Swap fee'],
    ['# за визит на Обмен разумов', '# for the visit to Mind Swap'],
  ),
  // The rules count whatever a card makes a player pay the Fund as a fine.
  card: (payment, say, scene) => (payment.to === BANK ? finePayment : cardPayment)(payment, say, scene),
  rent: rentPayment(['Фрахт', 'Freight'], ['фрахт #', '# in freight']),
  building: paymentFor(['Ракеты', 'Rockets'], ['# за ракету', '# for a rocket']),
  subspace: paymentFor(
    ['Подпространство', 'Subspace'],
    ['# за полёт в подпространстве', '# for crossing subspace'],
  ),
  mindSwap: swapped,
  unsold: paymentFor(['Штраф', 'Fine'], ['штраф # за отказ от покупки', 'a fine of # for not buying']),
}

/** A move with the Inertioid's second throw, with Acceleration, or with both. */
const boostedFlight = storyRule(rolled, ({ seat, dice }, scene) => {
  const boosts = scene.run(
    (event) => isOf(rolled, event) || isOf(doubleRolled, event) || isOf(accelerationUsed, event),
  )
  const second = scene.at(1, rolled)
  const doubled = boosts.some((event) => isOf(accelerationUsed, event))
  const landing = scene.at(boosts.length + 1, moved)
  if (!landing || (!second && !doubled)) return undefined
  const double = boosts.some((event) => isOf(doubleRolled, event))
  return {
    covers: [...boosts, landing],
    text(say) {
      const { ru, en } = rollClause(seat, [...dice, ...(second?.dice ?? [])], say)
      const cell = say.cell(landing.to)
      return {
        ru: `${ru}${double ? ' (дубль)' : ''}${doubled ? ', с ускорением летит вдвое дальше' : ''} и попадает на клетку ${cell}.`,
        en: `${en}${double ? ' (a double)' : ''}${doubled ? ', flies twice as far with Acceleration' : ''} and lands on ${cell}.`,
      }
    },
  }
})

const collapse = storyRule(thrownByCollapse, ({ seat }, scene) => {
  const landing = scene.at(1, moved)
  return (
    landing && {
      covers: [landing],
      text: (say) => ({
        ru: `Коллапс! ${say.seat(seat)} улетает на клетку ${say.cell(landing.to)}.`,
        en: `Collapse throws ${say.seat(seat)} on to ${say.cell(landing.to)}.`,
      }),
    }
  )
})

export const story: readonly StoryRule[] = [
  ...[shipLaunched, coinFound].map(omitted),
  boostedFlight,
  collapse,
  withPayment(mindSwapVisited, 1, 'cell', ({ seat, visits }, sum, say) => [
    `${say.seat(seat)} платит ${sum} за ${visits}-й визит на Обмен разумов.`,
    `${say.seat(seat)} pays ${sum} for visit ${visits} to Mind Swap.`,
  ]),
  storyRule(mindsSwapped, (_, scene) => ({
    covers: scene.run(
      (event) => isOf(deedPassed, event) || (isOf(paid, event) && event.reason === 'mindSwap'),
    ),
  })),
  ...propertyStory,
]
