import type { PaymentWordings } from '../../engine/text.js'
import type { Pair } from '../../engine/wording.js'
import { byDirection, commonPayments, forfeitPayment, paymentFor } from '../../mechanics/payment-wording.js'

const CASHFLOW: Pair = ['Денежный поток', 'Cashflow']
const DEAL: Pair = ['Разовая сделка', 'One-off deal']
const POLITICS: Pair = ['Политика', 'Politics']

export const payments: PaymentWordings = {
  ...commonPayments,
  card: paymentFor(['Непредвиденные расходы', 'Expenses'], ['# по счёту', '# in unexpected expenses']),
  cashflow: byDirection(
    paymentFor(CASHFLOW, [
      '#: расходы за месяц больше доходов',
      '#, as the month’s expenses exceed its income',
    ]),
    paymentFor(CASHFLOW, ['денежный поток за месяц: #', 'the month’s cashflow of #']),
  ),
  oddJob: paymentFor(['Подработка', 'Odd job'], ['# за подработку', '# for an odd job']),
  deal: byDirection(
    paymentFor(DEAL, ['# за участие в разовой сделке', '# into a one-off deal']),
    paymentFor(DEAL, ['# от разовой сделки', '# from the one-off deal']),
  ),
  deputies: paymentFor(['Депутаты', 'Deputies'], ['# за депутатов', '# for deputies']),
  payOff: paymentFor(['Откупные', 'Pay-off'], ['# откупных', 'a pay-off of #']),
  politics: byDirection(
    paymentFor(POLITICS, ['государству #', 'the state #']),
    paymentFor(POLITICS, ['# от государства', '# from the state']),
  ),
  tax: paymentFor(['Налог', 'Tax'], ['налог #', '# in tax']),
  wedding: paymentFor(['Свадьба', 'Wedding'], ['# за свадьбу', '# for the wedding']),
  childBenefit: paymentFor(
    ['Пособие на ребёнка', 'Child benefit'],
    ['пособие на ребёнка: #', '# in child benefit'],
  ),
  divorce: paymentFor(['Развод', 'Divorce'], ['# при разводе', '# in the divorce']),
  creditRepaid: paymentFor(
    ['Погашение кредита', 'Credit repayment'],
    ['# в погашение кредита', '# to clear a credit'],
  ),
  debtRepaid: paymentFor(['Возврат долга', 'Debt repayment'], ['# в счёт долга', '# towards the debt']),
  forfeit: forfeitPayment,
}
