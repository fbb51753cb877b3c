import { withAmount } from '../../engine/figures.js'
import type { Money } from '../../engine/state.js'
import { type PrintedCell, special } from './cells.js'
import type { Sums } from './sums.js'

/* The special cells of the big ring. */

export const start = (sums: Sums): PrintedCell =>
  special(['Старт', 'Start'], { kind: 'start', amount: sums.startPayment }, (say) => ({
    ru: `Получите ${say.money(sums.startPayment)}, остановившись здесь или пройдя мимо.`,
    en: `Receive ${say.money(sums.startPayment)} when you stop here or pass.`,
  }))

function income(name: readonly [string, string], printed: Money): PrintedCell {
  return withAmount(printed, (amount) =>
    special(name, { kind: 'income', amount }, (say) => ({
      ru: `Банк платит вам ${say.money(amount)}.`,
      en: `The bank pays you ${say.money(amount)}.`,
    })),
  )
}

export const win = income(['Выигрыш', 'Win'], 40_000)
export const profit = income(['Прибыль', 'Profit'], 50_000)

export const fine = withAmount(30_000, (amount) =>
  special(['Штраф', 'Fine'], { kind: 'fine', amount: 0 - amount }, (say) => ({
    ru: `Заплатите банку ${say.money(amount)}.`,
    en: `Pay the bank ${say.money(amount)}.`,
  })),
)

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

export const broker = (sums: Sums): PrintedCell =>
  special(['Маклер', 'Broker'], { kind: 'broker' }, (say) => ({
    ru: `За ${say.money(sums.brokerFee)} можно сыграть на бирже.`,
    en: `You may visit the exchange for ${say.money(sums.brokerFee)}.`,
  }))

export const bank = (sums: Sums): PrintedCell =>
  special(['Банк', 'Bank'], { kind: 'bank' }, (say) => ({
    ru: `Биржа, а затем выезд за рубеж: заплатите ${say.money(sums.bankCrossingFee)} и продайте четыре самые дешёвые акции.`,
    en: `The exchange, then a way abroad: pay ${say.money(sums.bankCrossingFee)} and sell your four cheapest shares.`,
  }))

export const hotel = special(['Отель', 'Hotel'], { kind: 'hotel' }, () => ({
  ru: 'Рулетка (не больше трёх бросков) и биржа, в любом порядке.',
  en: 'Roulette for up to three spins, and the exchange, in either order.',
}))

export const customs = (sums: Sums): PrintedCell =>
  special(['Таможня', 'Customs'], { kind: 'customs' }, (say) => ({
    ru: `Выезд за рубеж: заплатите ${say.money(sums.customsFee)} и сдайте половину всех своих акций, начиная с самых дешёвых.`,
    en: `A way abroad: pay ${say.money(sums.customsFee)} and hand in half of all your shares, the cheapest first.`,
  }))
