import { omitted, type StoryRule, storyRule } from '../../engine/story.js'
import type { PaymentWordings } from '../../engine/text.js'
import { enumerated } from '../../engine/wording.js'
import { paid } from '../../mechanics/money.js'
import {
  cardPaymentWithFines,
  commonPayments,
  paymentFor,
  rentPayment,
} from '../../mechanics/payment-wording.js'
import { paymentAt, sumPaid, withPayment } from '../../mechanics/story/passages.js'
import { propertyStory } from '../../mechanics/story/property.js'
import { insurerPassed, lossPolicyIssued } from './insurance-events.js'
import { DOLLARS } from './sums.js'
import { estateTaxAssessed } from './tax.js'

export const payments: PaymentWordings = {
  ...commonPayments,
  card: cardPaymentWithFines(['chance.audit']),
  start: paymentFor(['Премия за круг', 'Lap bonus'], ['премию за круг: #', 'a lap bonus of #']),
  rent: rentPayment(['Арендная плата', 'Rent'], ['# за аренду', '# in rent']),
  insurance: paymentFor(['Страховка', 'Insurance'], ['страховой взнос #', 'an insurance premium of #']),
  lotteryTicket: paymentFor(
    ['Лотерейный билет', 'Lottery ticket'],
    ['# за лотерейный билет', '# for a lottery ticket'],
  ),
  currencyExchange: paymentFor(
    ['Обмен валюты', 'Currency exchange'],
    ['# при обмене валюты', '# in the currency exchange'],
  ),
  surplusBranches: paymentFor(
    ['Выкуп лишних филиалов', 'Surplus branches'],
    ['# за филиалы, которым не нашлось места', '# for the branches that had no room'],
  ),
  tax: paymentFor(['Налог', 'Tax'], ['налог #', '# in tax']),
}

const conversion = storyRule(paid, (given, scene) => {
  const got = given.reason === 'currencyExchange' ? paymentAt(scene, 1, given.reason) : undefined
  return (
    got && {
      covers: [got],
      text: (say) => ({
        ru: `${say.party(given.from)} меняет ${sumPaid(given, say)} на ${sumPaid(got, say)}.`,
        en: `${say.party(given.from)} changes ${sumPaid(given, say)} into ${sumPaid(got, say)}.`,
      }),
    }
  )
})

/** The assessment needs no sentence of its own if all of it is paid at once. */
const taxPaid = storyRule(estateTaxAssessed, ({ seat, roubles, dollars }, scene) => {
  const covers = scene.runOf(paid, ({ reason }) => reason === 'tax')
  const inDollars = covers.find(({ currency }) => currency === DOLLARS)?.amount ?? 0
  // Whatever dollars do not cover is one charge in roubles, which is paid whole or not at all.
  const awaitsRoubles =
    (roubles > 0 || inDollars < dollars) && covers.every(({ currency }) => currency === DOLLARS)
  if (covers.length === 0 || awaitsRoubles) return undefined
  return {
    covers,
    text(say) {
      const { ru, en } = enumerated(covers.map((payment) => sumPaid(payment, say)))
      return { ru: `${say.seat(seat)} платит налог ${ru}.`, en: `${say.seat(seat)} pays ${en} in tax.` }
    },
  }
})

export const story: readonly StoryRule[] = [
  omitted(insurerPassed),
  conversion,
  taxPaid,
  withPayment(lossPolicyIssued, -1, 'insurance', ({ seat }, sum, say) => [
    `${say.seat(seat)} покупает страховой полис за ${sum}.`,
    `${say.seat(seat)} takes out a policy for ${sum}.`,
  ]),
  ...propertyStory,
]
