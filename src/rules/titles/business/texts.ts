import type { Glossary, Text } from '../../engine/text.js'
import { numerals } from '../../engine/wording.js'
import { branchGlossary } from '../../mechanics/buildings/branches.js'
import { moneyGlossary } from '../../mechanics/money.js'
import { editionFor } from './edition.js'
import { printedLadder } from './ladder.js'
import type { BusinessOptions } from './state.js'

export const glossary: Glossary = {
  ...moneyGlossary,
  ...branchGlossary(printedLadder),
  'currency.main': { ru: '#\u00a0₽', en: '#\u00a0₽' },
  'currency.dollars': { ru: '#\u00a0$', en: '$#' },
  'measure.noTax': { ru: 'освобождение от налога', en: 'a tax exemption' },
  'measure.halfTax': { ru: 'половинный налог', en: 'half tax' },
  'measure.buildingBan': { ru: 'запрет на строительство', en: 'a building ban' },
}

export function rules(options: BusinessOptions): Text {
  const { ru, en } = numerals(editionFor(options))
  return {
    ru: [
      `У каждого вначале ${ru.startingCash}\u00a0₽. Бросайте два кубика и идите по кругу. Дубль ничего не даёт, а за круг банк платит ${ru.startPayment}\u00a0₽, только если об этом условились. Патент на свободный участок можно купить; иначе он уходит с аукциона, где торг начинается с рубля. На чужом незаложенном участке вы платите владельцу.`,
      'Три незаложенных патента одного цвета — монополия. Она удваивает плату за пустой участок и позволяет перед броском строить сколько угодно и в любом порядке. На участке с тремя филиалами можно за доллары открыть валютное предприятие: филиалы переедут на другие участки монополии, а лишние банк выкупит за полцены.',
      `Доллары выигрывают по карточкам или покупают на Валютной бирже по ${ru.dollarRate}\u00a0₽. В Лотерее билет обязателен. Полис Страхового общества стоит ${ru.premium}\u00a0₽ и покрывает один убыток по карточке «Шанс». Налоговое управление берёт ${ru.taxPercent}% стоимости недвижимости: за предприятия долларами, за остальное рублями.`,
      'Перед броском можно предложить сопернику сделку. Если нечем платить, продавайте доллары, а за полцены продавайте постройки и закладывайте патенты. Имущество банкрота получает тот, кому он должен. Побеждает последний оставшийся, а в игре на время — самый богатый.',
    ].join('\n\n'),
    en: [
      `Everyone starts with ${en.startingCash}\u00a0₽. Roll two dice and go round the ring. A double gives nothing, and a lap pays ${en.startPayment}\u00a0₽, but only in a game with the lap bonus. You may buy the patent of a free plot; otherwise it is auctioned, from one rouble up. On a rival’s unmortgaged plot you pay rent.`,
      'Three unmortgaged patents of one colour are a monopoly. It doubles the rent of an empty plot and lets you build before you roll, as much and as unevenly as you like. A plot with three branches can take a currency enterprise, bought for dollars. Its branches then move to the other plots of the monopoly, and the bank buys those that do not fit at half price.',
      `Dollars are won from cards or bought at the Currency Exchange for ${en.dollarRate}\u00a0₽ each. At the Lottery you must buy a ticket. A policy from the Insurance Company costs ${en.premium}\u00a0₽ and covers one loss from a Chance card. The Tax Office takes ${en.taxPercent}% of the value of your property: in dollars for enterprises, in roubles for the rest.`,
      'Before you roll, you may offer a rival a trade. When you cannot pay, sell dollars, and sell buildings or mortgage patents at half price. A bankrupt’s estate goes to the creditor. The last player left wins, or the richest in a timed game.',
    ].join('\n\n'),
  }
}
