import { special } from './cells.js'
import { FEES } from './fees.js'
import * as home from './home-cells.js'

/* The special cells of the ring abroad, and of the motorway that leads home from it. */

const OWNERS_TAKINGS = 15_000
const PRIZE = 20_000

export const customs = special(['Таможня', 'Customs'], { kind: 'customs' }, (say) => ({
  ru: `Возвращение домой: пошлина ${say.money(FEES.dutyPerAcquisition)} за каждое зарубежное владение.`,
  en: `A way home, for a duty of ${say.money(FEES.dutyPerAcquisition)} on each of your holdings abroad.`,
}))

export const supermarket = special(
  ['Супермаркет', 'Supermarket'],
  { kind: 'supermarket', price: 50_000, rents: [OWNERS_TAKINGS] },
  (say) => ({
    ru: `Каждый гость платит ${say.money(FEES.supermarket)}, из них ${say.money(OWNERS_TAKINGS)} — владельцу.`,
    en: `Every visitor pays ${say.money(FEES.supermarket)}, of which ${say.money(OWNERS_TAKINGS)} goes to the owner.`,
  }),
)

export const exchange = { ...home.exchange, name: { ru: 'Сыграйте на бирже', en: 'Play the Exchange' } }

export const prize = special(
  ['Выигрыш 20 000 и 5 акций', 'Win 20,000 and 5 Shares'],
  { kind: 'gift', shares: 5, amount: PRIZE },
  (say) => ({
    ru: `Получите ${say.money(PRIZE)} и пять акций одного цвета.`,
    en: `Receive ${say.money(PRIZE)} and five shares of one colour.`,
  }),
)

export const roulette = special(['Рулетка', 'Roulette'], { kind: 'roulette' }, () => ({
  ru: 'Одна игра в рулетку, до ста бросков.',
  en: 'One play of roulette, of up to a hundred spins.',
}))

export const bank = special(['Банк', 'Bank'], { kind: 'bank' }, (say) => ({
  ru: `Биржа, а затем путь домой: за ${say.money(FEES.bankCrossing)} с покупкой четырёх акций или даром по автомагистрали.`,
  en: `The exchange, then a way home: pay ${say.money(FEES.bankCrossing)} and buy four shares, or take the motorway for free.`,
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

export const accident = special(
  ['Авария', 'Accident'],
  { kind: 'accident', amount: -FEES.clinic },
  (say) => ({
    ru: `Клиника «Стоп»: заплатите ${say.money(FEES.clinic)} и пропустите два хода.`,
    en: `The Stop clinic: pay ${say.money(FEES.clinic)} and miss two turns.`,
  }),
)

export const misfortune = special(['Неудача', 'Bad Luck'], { kind: 'misfortune' }, () => ({
  ru: 'Отдайте банку половину наличных.',
  en: 'Half your cash goes to the bank.',
}))

export const crossroads = special(['Перекрёсток', 'Crossroads'], { kind: 'crossroads' }, (say) => ({
  ru: `Остановка обязательна. На большой круг — за ${say.money(FEES.crossroads)}, обратно за рубеж — даром.`,
  en: `Every token stops here. Pay ${say.money(FEES.crossroads)} for the big ring, or go back abroad for free.`,
}))
