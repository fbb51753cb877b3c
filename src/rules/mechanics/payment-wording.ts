import { Scene } from '../engine/scene.js'
import type { CardId, CellIndex } from '../engine/state.js'
import type { PaymentWording, PaymentWordings } from '../engine/text.js'
import { type Pair, textOf } from '../engine/wording.js'
import { cardDrawn } from './cards/decks.js'
import { BANK, type Party } from './money.js'
import { moved } from './track.js'

/**
 * Words a payment as "Anna pays …", or as "Anna receives …" if it comes from the bank or a pot. `what` ends the
 * sentence, with `#` for the sum. In Russian it is in the accusative.
 */
export function paymentFor(label: Pair, what: Pair): PaymentWording {
  return ({ from, to, amount, currency }, say) => {
    const withSum = (words: string): string => words.replace('#', () => say.money(amount, currency))
    const [ru, en] = [withSum(what[0]), withSum(what[1])]
    const [payer, payee] = [say.party(from), say.party(to)]
    const text: Pair =
      typeof from !== 'number'
        ? [`${payee} получает ${ru}.`, `${payee} receives ${en}.`]
        : typeof to === 'number'
          ? [`${payer} платит ${ru}, деньги получает ${payee}.`, `${payer} pays ${payee} ${en}.`]
          : [`${payer} платит ${ru}.`, `${payer} pays ${en}.`]
    return { label: textOf(label), text: textOf(text) }
  }
}

/** For a reason under which a seat may both pay and be paid. */
export function byDirection(paying: PaymentWording, receiving: PaymentWording): PaymentWording {
  return (payment, say, scene) => (typeof payment.from === 'number' ? paying : receiving)(payment, say, scene)
}

/** Where a party's token last stopped in this move. Unknown for a debt that was settled in a later move. */
export function landingOf(party: Party, scene: Scene): CellIndex | undefined {
  return scene.earlier(moved, ({ seat }) => seat === party)?.to
}

/** Rent, under the title's own name for it. It names the cell if the move does. */
export function rentPayment(label: Pair, [ru, en]: Pair): PaymentWording {
  return (payment, say, scene) => {
    const cell = landingOf(payment.from, scene)
    const where: Pair =
      payment.from === BANK
        ? [' вместо долга выбывшего игрока', ', which a departing player owed']
        : cell === undefined
          ? ['', '']
          : [` на клетке ${say.cell(cell)}`, ` on ${say.cell(cell)}`]
    return paymentFor(label, [ru + where[0], en + where[1]])(payment, say, scene)
  }
}

export const finePayment = paymentFor(['Штраф', 'Fine'], ['штраф #', 'a fine of #'])

export const cardPayment = paymentFor(['Карточка', 'Card'], ['# по карточке', '# because of the card'])

/** A payment by a card, in a title where the cards with these ids are fines. */
export function cardPaymentWithFines(fines: readonly CardId[]): PaymentWording {
  return (payment, say, scene) => {
    const drawn = scene.earlier(cardDrawn, ({ seat }) => seat === payment.from)
    return (drawn && fines.includes(drawn.card) ? finePayment : cardPayment)(payment, say, scene)
  }
}

/** What a cell such as Win or Gift pays, named after that cell. */
export const windfall: PaymentWording = (payment, say, scene) => {
  const cell = landingOf(payment.to, scene)
  const what: Pair =
    cell === undefined ? ['#', '#'] : [`# на клетке ${say.cell(cell)}`, `# on ${say.cell(cell)}`]
  return paymentFor(['Доход с клетки', 'Windfall'], what)(payment, say, scene)
}

/** What a seat that leaves the game, or is bankrupt, had left. */
export const forfeitPayment: PaymentWording = ({ from, to, amount, currency }, say) => {
  const [loser, sum] = [say.party(from), say.money(amount, currency)]
  return {
    label: { ru: 'Остаток денег банкрота', en: 'Forfeited cash' },
    text:
      typeof to === 'number'
        ? {
            ru: `${loser} отдаёт последние ${sum}, деньги получает ${say.seat(to)}.`,
            en: `${loser} forfeits their last ${sum} to ${say.seat(to)}.`,
          }
        : { ru: `${loser} отдаёт последние ${sum}.`, en: `${loser} forfeits their last ${sum}.` },
  }
}

const TAKE_BACK: Pair = ['Отмена хода', 'Move taken back']

/** The reasons that the mechanics pay for. A title adds its own, and may reword these. */
export const commonPayments: PaymentWordings = {
  setup: paymentFor(['Начальный капитал', 'Starting cash'], ['начальный капитал: #', '# to start with']),
  start: paymentFor(['Доход за круг', 'Lap income'], ['# за круг', '# for the lap']),
  cell: byDirection(finePayment, windfall),
  card: cardPayment,
  rent: rentPayment(['Плата за наём', 'Rent'], ['# за наём', '# in rent']),
  purchase: paymentFor(['Покупка', 'Purchase'], ['# за покупку', '# for the purchase']),
  mortgage: paymentFor(['Залог', 'Mortgage'], ['# под залог', '# for the mortgage']),
  redemption: paymentFor(
    ['Выкуп из залога', 'Redemption'],
    ['# за выкуп из залога', '# to lift the mortgage'],
  ),
  building: paymentFor(['Строительство', 'Building'], ['# за постройку', '# to build']),
  sale: paymentFor(['Продажа', 'Sale'], ['# от продажи', '# from the sale']),
  takeBack: byDirection(
    paymentFor(TAKE_BACK, ['обратно #', 'back #']),
    paymentFor(TAKE_BACK, ['обратно #', '# back']),
  ),
  trade: paymentFor(['Сделка', 'Trade'], ['# по сделке', '# in the trade']),
  estate: forfeitPayment,
}
