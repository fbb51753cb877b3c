import type { Money } from '../../engine/state.js'
import { type PrintedCell, special } from './cells.js'
import { FEES } from './fees.js'

/* The special cells of the big ring. */

export const SALARY = 20_000

export const start = special(['Старт', 'Start'], { kind: 'start', amount: SALARY }, (say) => ({
  ru: `Получите ${say.money(SALARY)}, остановившись здесь или пройдя мимо.`,
  en: `Receive ${say.money(SALARY)} when you stop here or pass.`,
}))

function income(name: readonly [string, string], amount: Money): PrintedCell {
  return special(name, { kind: 'income', amount }, (say) => ({
    ru: `Банк платит вам ${say.money(amount)}.`,
    en: `The bank pays you ${say.money(amount)}.`,
  }))
}

export const win = income(['Выигрыш', 'Win'], 40_000)
export const profit = income(['Прибыль', 'Profit'], 50_000)

const FINE = 30_000

export const fine = special(['Штраф', 'Fine'], { kind: 'fine', amount: -FINE }, (say) => ({
  ru: `Заплатите банку ${say.money(FINE)}.`,
  en: `Pay the bank ${say.money(FINE)}.`,
}))

export const gift = special(['Подарок', 'Gift'], { kind: 'gift', shares: 3 }, () => ({
  ru: 'Возьмите даром три акции одного цвета.',
  en: 'Take three free shares of one colour.',
}))

export const surprise = special(['Сюрприз', 'Surprise'], { kind: 'surprise' }, () => ({
  ru: 'Возьмите карточку «Сюрприз».',
  en: 'Draw a Surprise card.',
}))

export const notice = special(['Извещение', 'Notice'], { kind: 'notice' }, () => ({
  ru: 'Возьмите карточку «Извещение».',
  en: 'Draw a Notice card.',
}))

export const exchange = special(['Биржа', 'Exchange'], { kind: 'exchange' }, () => ({
  ru: 'Можно купить и продать акции, а затем сыграть карточку биржи.',
  en: 'You may buy and sell shares, and then play an exchange card.',
}))

export const broker = special(['Маклер', 'Broker'], { kind: 'broker' }, (say) => ({
  ru: `За ${say.money(FEES.broker)} можно сыграть на бирже.`,
  en: `You may visit the exchange for ${say.money(FEES.broker)}.`,
}))

export const bank = special(['Банк', 'Bank'], { kind: 'bank' }, (say) => ({
  ru: `Биржа, а затем выезд за рубеж: заплатите ${say.money(FEES.bankCrossing)} и продайте четыре самые дешёвые акции.`,
  en: `The exchange, then a way abroad: pay ${say.money(FEES.bankCrossing)} and sell your four cheapest shares.`,
}))

export const hotel = special(['Отель', 'Hotel'], { kind: 'hotel' }, () => ({
  ru: 'Рулетка (не больше трёх бросков) и биржа, в любом порядке.',
  en: 'Roulette for up to three spins, and the exchange, in either order.',
}))

export const customs = special(['Таможня', 'Customs'], { kind: 'customs' }, (say) => ({
  ru: `Выезд за рубеж: заплатите ${say.money(FEES.customs)} и сдайте половину всех своих акций, начиная с самых дешёвых.`,
  en: `A way abroad: pay ${say.money(FEES.customs)} and hand in half of all your shares, the cheapest first.`,
}))
