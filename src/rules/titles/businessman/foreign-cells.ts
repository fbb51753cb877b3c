import { withAmount } from '../../engine/figures.js'
import type { Money } from '../../engine/state.js'
import type { Phrase } from '../../engine/text.js'
import { numeral } from '../../engine/wording.js'
import { type PrintedCell, special } from './cells.js'
import * as home from './home-cells.js'
import type { Sums } from './sums.js'

/* The special cells of the ring abroad, and of the motorway that leads home from it. */

export const customs = (sums: Sums): PrintedCell =>
  special(['Таможня', 'Customs'], { kind: 'customs' }, (say) => ({
    ru: `Возвращение домой: пошлина ${say.money(sums.customsDuty)} за каждое зарубежное владение.`,
    en: `A way home, for a duty of ${say.money(sums.customsDuty)} on each of your holdings abroad.`,
  }))

export const supermarket: PrintedCell = {
  kind: 'supermarket',
  name: { ru: 'Супермаркет', en: 'Supermarket' },
  price: 50_000,
  rents: [15_000],
}

export function supermarketNote(rent: Money, { supermarketFee }: Sums): Phrase {
  return (say) => ({
    ru: `Каждый гость платит ${say.money(rent + supermarketFee)}, из них ${say.money(rent)} — владельцу.`,
    en: `Every visitor pays ${say.money(rent + supermarketFee)}, of which ${say.money(rent)} goes to the owner.`,
  })
}

export const exchange = { ...home.exchange, name: { ru: 'Сыграйте на бирже', en: 'Play the Exchange' } }

export const prize = withAmount(20_000, (amount) =>
  special(
    [
      `Выигрыш ${numeral(amount).ru.replaceAll('\u00a0', ' ')} и 5 акций`,
      `Win ${numeral(amount).en} and 5 Shares`,
    ],
    { kind: 'gift', shares: 5, amount },
    (say) => ({
      ru: `Получите ${say.money(amount)} и пять акций одного цвета.`,
      en: `Receive ${say.money(amount)} and five shares of one colour.`,
    }),
  ),
)

export const roulette = special(['Рулетка', 'Roulette'], { kind: 'roulette' }, () => ({
  ru: 'Одна игра в рулетку, до ста бросков.',
  en: 'One play of roulette, of up to a hundred spins.',
}))

export const bank = (sums: Sums): PrintedCell =>
  special(['Банк', 'Bank'], { kind: 'bank' }, (say) => ({
    ru: `Биржа, а затем путь домой: за ${say.money(sums.bankCrossingFee)} с покупкой четырёх акций или даром по автомагистрали.`,
    en: `The exchange, then a way home: pay ${say.money(sums.bankCrossingFee)} and buy four shares, or take the motorway for free.`,
  }))

export const motorway = special(['Автомагистраль', 'Motorway'], { kind: 'motorway' }, () => ({
  ru: 'Движение одностороннее, до Перекрёстка.',
  en: 'One way only, to the Crossroads.',
}))

export const motorwayPrize = special(
  ['Выигрыш 5 акций', 'Win 5 Shares'],
  { kind: 'motorwayPrize', shares: 5 },
  () => ({
    ru: 'Возьмите пять акций одного цвета; затем можно сыграть на бирже.',
    en: 'Take five shares of one colour; then you may visit the exchange.',
  }),
)

export const accident = (sums: Sums): PrintedCell =>
  special(['Авария', 'Accident'], { kind: 'accident', amount: 0 - sums.clinicFee }, (say) => ({
    ru: `Клиника «Стоп»: заплатите ${say.money(sums.clinicFee)} и пропустите два хода.`,
    en: `The Stop clinic: pay ${say.money(sums.clinicFee)} and miss two turns.`,
  }))

export const misfortune = special(['Неудача', 'Bad Luck'], { kind: 'misfortune' }, () => ({
  ru: 'Отдайте банку половину наличных.',
  en: 'Half your cash goes to the bank.',
}))

export const crossroads = (sums: Sums): PrintedCell =>
  special(['Перекрёсток', 'Crossroads'], { kind: 'crossroads' }, (say) => ({
    ru: `Остановка обязательна. На большой круг — за ${say.money(sums.crossroadsToll)}, обратно за рубеж — даром.`,
    en: `Every token stops here. Pay ${say.money(sums.crossroadsToll)} for the big ring, or go back abroad for free.`,
  }))
