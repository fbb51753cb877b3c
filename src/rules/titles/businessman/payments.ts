import type { PaymentWording, PaymentWordings } from '../../engine/text.js'
import type { Pair } from '../../engine/wording.js'
import {
  byDirection,
  cardPaymentWithFines,
  commonPayments,
  finePayment,
  landingOf,
  paymentFor,
  windfall,
} from '../../mechanics/payment-wording.js'

const FINE = 23
const SUPERMARKET = 47
const BAD_LUCK = 63

const ROULETTE: Pair = ['Рулетка', 'Roulette']
const PRICES: Pair = ['Изменение курса', 'Share prices']

const shopping = paymentFor(['Супермаркет', 'Supermarket'], ['# в Супермаркете', '# at the Supermarket'])
const badLuck = paymentFor(
  ['Неудача', 'Bad Luck'],
  ['банку половину наличных: #', 'the bank half their cash: #'],
)

/** The Fine, the Supermarket and Bad Luck all charge under one reason. */
const cellCharge: PaymentWording = (payment, say, scene) => {
  const cell = landingOf(payment.from, scene)
  if (cell === undefined) {
    // A debt that was settled in a later move. Bad Luck never leaves one, so its amount tells which it was.
    return (payment.amount === say.figure(`cell.${FINE}.amount`) ? finePayment : shopping)(
      payment,
      say,
      scene,
    )
  }
  return (cell === SUPERMARKET ? shopping : cell === BAD_LUCK ? badLuck : finePayment)(payment, say, scene)
}

export const payments: PaymentWordings = {
  ...commonPayments,
  card: cardPaymentWithFines(['notice.pay-10000', 'notice.pay-20000']),
  cell: byDirection(cellCharge, windfall),
  shares: paymentFor(['Акции', 'Shares'], ['# за акции', '# for the shares']),
  priceChange: byDirection(
    paymentFor(PRICES, ['# из-за падения курса', '# for the fall in share prices']),
    paymentFor(PRICES, ['# благодаря росту курса', '# from the rise in share prices']),
  ),
  priceCompensation: paymentFor(
    ['Компенсация за падение курса', 'Compensation'],
    ['компенсацию # за падение курса', '# in compensation for the fall in share prices'],
  ),
  brokerFee: paymentFor(['Услуги маклера', 'Broker’s fee'], ['маклеру #', 'the broker #']),
  crossing: paymentFor(
    ['Переход границы', 'Border crossing'],
    ['# за переход границы', '# to cross the border'],
  ),
  clinic: paymentFor(['Клиника', 'Clinic'], ['клинике #', 'the clinic #']),
  roulette: byDirection(
    paymentFor(ROULETTE, ['# проигрыша в рулетку', 'the # lost at roulette']),
    paymentFor(ROULETTE, ['# выигрыша в рулетку', 'the # won at roulette']),
  ),
}
