import { rolled } from '../../engine/core-events.js'
import { type StoryRule, storyRule } from '../../engine/story.js'
import type { PaymentWordings } from '../../engine/text.js'
import { cardReturned } from '../../mechanics/cards/kept.js'
import { commonPayments, paymentFor } from '../../mechanics/payment-wording.js'
import { doubleRolled } from '../../mechanics/rolling.js'
import { rollClause, withPayment } from '../../mechanics/story/passages.js'
import { propertyStory } from '../../mechanics/story/property.js'
import { moved } from '../../mechanics/track.js'
import { attemptFailed, heldAtExchange, leftExchange } from './events.js'

export const payments: PaymentWordings = {
  ...commonPayments,
  exchangeFee: paymentFor(
    ['Выход с Биржи', 'Exchange fee'],
    ['# за выход с Биржи', '# to leave the Exchange'],
  ),
}

const thirdDouble = storyRule(rolled, ({ seat, dice }, scene) => {
  const held = scene.at(3, heldAtExchange)
  if (held?.cause !== 'doubles') return undefined
  return {
    covers: [scene.at(1, doubleRolled), scene.at(2, moved), held],
    text(say) {
      const { ru, en } = rollClause(seat, dice, say)
      return {
        ru: `${ru}, третий дубль подряд, и отправляется на Биржу.`,
        en: `${en}, a third double in a row, and is sent to the Exchange.`,
      }
    },
  }
})

const attempt = storyRule(rolled, ({ seat, dice }, scene) => {
  const failure = scene.at(1, attemptFailed)
  const landing = scene.at(1, leftExchange) && scene.at(2, moved)
  if (!failure && !landing) return undefined
  return {
    covers: [failure, scene.at(1, leftExchange), landing],
    text(say) {
      const { ru, en } = rollClause(seat, dice, say)
      return landing
        ? {
            ru: `${ru} (дубль), покидает Биржу и попадает на клетку ${say.cell(landing.to)}.`,
            en: `${en}, a double, leaves the Exchange and lands on ${say.cell(landing.to)}.`,
          }
        : {
            ru: `${ru}: дубля нет, и уйти с Биржи даром не удаётся.`,
            en: `${en}, and without a double cannot leave the Exchange for free.`,
          }
    },
  }
})

export const story: readonly StoryRule[] = [
  thirdDouble,
  attempt,
  storyRule(heldAtExchange, (_, scene) => ({ covers: [scene.at(-1, moved)] })),
  withPayment(leftExchange, -1, 'exchangeFee', ({ seat }, sum, say) => [
    `${say.seat(seat)} платит ${sum} и покидает Биржу.`,
    `${say.seat(seat)} pays ${sum} and leaves the Exchange.`,
  ]),
  storyRule(leftExchange, (_, scene) => ({ covers: [scene.at(-1, cardReturned)] })),
  ...propertyStory,
]
