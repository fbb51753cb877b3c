import { omitted, type StoryRule, storyRule } from '../../engine/story.js'
import type { PaymentWording, PaymentWordings } from '../../engine/text.js'
import type { Pair } from '../../engine/wording.js'
import { auctionClosed } from '../../mechanics/auction/events.js'
import { deedReturned } from '../../mechanics/deeds/events.js'
import {
  byDirection,
  cardPayment,
  commonPayments,
  finePayment,
  paymentFor,
  rentPayment,
} from '../../mechanics/payment-wording.js'
import { paymentAt, spinRule, sumPaid, withPayment } from '../../mechanics/story/passages.js'
import { propertyStory } from '../../mechanics/story/property.js'
import { moved } from '../../mechanics/track.js'
import {
  bankTokenPlaced,
  bankTokenRemoved,
  casinoSectorHit,
  coverBegan,
  rescueLoanGranted,
  rescueLoanRepaid,
} from './events.js'
import { AMAZONS } from './hazards.js'

const CASINO: Pair = ['Казино', 'Casino']

const plunder: PaymentWording = ({ from, amount }, say) => ({
  label: { ru: 'Пираты', en: 'Pirates' },
  text: {
    ru: `${say.party(from)} отдаёт пиратам ${say.money(amount)}, и добыча достаётся амазонкам.`,
    en: `Pirates rob ${say.party(from)} of ${say.money(amount)}, which goes to the Amazons.`,
  },
})

const amazonGold = paymentFor(
  ['Золото амазонок', 'The Amazons’ gold'],
  ['# из золота амазонок', '# of the Amazons’ gold'],
)

export const payments: PaymentWordings = {
  ...commonPayments,
  start: paymentFor(['Старт', 'Start'], ['# на Старте', '# at Start']),
  card: (payment, say, scene) => (payment.from === AMAZONS ? amazonGold : cardPayment)(payment, say, scene),
  rent: rentPayment(['Рента', 'Rent'], ['ренту #', '# in rent']),
  casinoSeat: paymentFor(
    ['Место в Казино', 'Casino seat'],
    ['# за место в Казино', '# for a seat at the Casino'],
  ),
  casino: byDirection(
    paymentFor(CASINO, ['# проигрыша в Казино', 'the # lost at the Casino']),
    paymentFor(CASINO, ['# выигрыша в Казино', 'the # won at the Casino']),
  ),
  insurance: paymentFor(['Страховка', 'Insurance'], ['# за страховку', '# for insurance']),
  fine: finePayment,
  pirates: plunder,
  loan: paymentFor(['Ссуда', 'Loan'], ['ссуду #', 'a loan of #']),
  repayment: paymentFor(['Возврат ссуды', 'Loan repayment'], ['# в погашение ссуды', '# towards the loan']),
}

const unsold = storyRule(auctionClosed, ({ cell }, scene) => {
  const token = scene.at(1, bankTokenPlaced)
  return (
    token && {
      covers: [token],
      text: (say) => ({
        ru: `Ставок нет, и планета ${say.cell(cell)} отходит банку.`,
        en: `Nobody bids, so ${say.cell(cell)} goes to the bank.`,
      }),
    }
  )
})

const rescue = storyRule(rescueLoanGranted, ({ seat, owed, dueLap }, scene) => {
  const loan = paymentAt(scene, 1, 'loan')
  return (
    loan && {
      covers: [loan, scene.at(2, moved)],
      text: (say) => ({
        ru: `${say.seat(seat)} возвращается на Старт со ссудой в ${sumPaid(loan, say)}: до конца ${dueLap}-го круга нужно вернуть ${say.money(owed)}.`,
        en: `${say.seat(seat)} goes back to Start with a loan of ${sumPaid(loan, say)}, and must repay ${say.money(owed)} by the end of lap ${dueLap}.`,
      }),
    }
  )
})

export const story: readonly StoryRule[] = [
  ...[bankTokenPlaced, bankTokenRemoved].map(omitted),
  withPayment(deedReturned, 2, 'sale', ({ seat, cell }, sum, say) => [
    `${say.seat(seat)} продаёт банку планету ${say.cell(cell)} за ${sum}.`,
    `${say.seat(seat)} sells ${say.cell(cell)} to the bank for ${sum}.`,
  ]),
  unsold,
  spinRule(casinoSectorHit, 'casino'),
  withPayment(coverBegan, -1, 'insurance', ({ seat, policy }, sum, say) => [
    `${say.seat(seat)} покупает полис за ${sum}: ${say.term(`policy.${policy}`)}.`,
    `${say.seat(seat)} buys ${say.term(`policy.${policy}`)} for ${sum}.`,
  ]),
  rescue,
  withPayment(rescueLoanRepaid, -1, 'repayment', ({ seat }, sum, say) => [
    `${say.seat(seat)} платит ${sum} и закрывает ссуду.`,
    `${say.seat(seat)} pays ${sum} and clears the loan.`,
  ]),
  ...propertyStory,
]
