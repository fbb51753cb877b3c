import type { Glossary, Text } from '../../engine/text.js'
import { numerals } from '../../engine/wording.js'
import { branchGlossary } from '../../mechanics/buildings/branches.js'
import { moneyGlossary } from '../../mechanics/money.js'
import { editionFor, printedLadder } from './edition.js'
import type { ManagerOptions } from './state.js'

export const glossary: Glossary = {
  ...moneyGlossary,
  ...branchGlossary(printedLadder),
  'currency.main': { ru: '#\u00a0₽', en: '#\u00a0₽' },
  'item.release': { ru: 'освобождение от Биржи', en: 'a release card' },
}

export function rules(options: ManagerOptions): Text {
  const { ru, en } = numerals(editionFor(options))
  return {
    ru: [
      `У каждого вначале ${ru.startingCash}\u00a0₽. Бросайте два кубика и идите по кругу. Старт платит ${ru.startPayment}\u00a0₽ всякий раз, когда вы его проходите. Дубль даёт ещё один бросок, а третий дубль подряд отправляет на Биржу.`,
      'Свободный участок можно купить. Если вы отказываетесь, он уходит с торгов, в которых участвуют все. На чужом участке вы платите за наём, если он не заложен.',
      'Три незаложенных участка одного цвета удваивают плату за пустой участок и позволяют строить: равномерно, перед броском, по одной постройке на участок за ход. После трёх филиалов на каждом можно ставить предприятия.',
      `С Биржи уходят по дублю, по карточке освобождения или за ${ru.exchangeFee}\u00a0₽; после третьей неудачной попытки платить обязательно. Перед броском можно предложить сопернику сделку.`,
      'Если не хватает денег, продавайте постройки и закладывайте участки за полцены. Кто не может расплатиться, выбывает, и его имущество отходит банку. Побеждает последний оставшийся, а в игре на время — самый богатый.',
    ].join('\n\n'),
    en: [
      `Everyone starts with ${en.startingCash}\u00a0₽. Roll two dice and go round the ring. Start pays ${en.startPayment}\u00a0₽ whenever you pass it. A double rolls again, and a third double in a row sends you to the Exchange.`,
      'You may buy a free plot that you land on. If you do not, everyone may bid for it. On a rival’s plot you pay rent, unless it is mortgaged.',
      'Three unmortgaged plots of one colour double the rent of an empty plot and let you build: evenly, before you roll, one building on a plot in a turn. Once each has three branches, enterprises may follow.',
      `You leave the Exchange by a double, a release card or a fee of ${en.exchangeFee}\u00a0₽, which is compulsory after a third failed attempt. Before you roll, you may offer a rival a trade.`,
      'When short of cash, sell buildings and mortgage plots at half price. A player who still cannot pay is out, and the bank takes their property. The last player left wins, or the richest in a timed game.',
    ].join('\n\n'),
  }
}
