import type { Glossary, Text } from '../../engine/text.js'
import { numerals } from '../../engine/wording.js'
import { moneyGlossary } from '../../mechanics/money.js'
import { editionFor } from './edition.js'
import type { CosmosOptions } from './state.js'

export const glossary: Glossary = {
  ...moneyGlossary,
  'currency.main': { ru: '#\u00a0дубл', en: '#\u00a0dbl' },
  'party.amazons': { ru: 'Амазонки', en: 'Amazons' },
  'policy.full': { ru: 'полная страховка', en: 'full insurance' },
  'policy.half': { ru: 'половинная страховка', en: 'half insurance' },
}

export function rules(options: CosmosOptions): Text {
  const { ru, en } = numerals(editionFor(options))
  return {
    ru: [
      `Вначале у каждого ${ru.startingCashForMore}\u00a0дубл, а в игре вдвоём — ${ru.startingCashForTwo}. Бросайте один кубик и летите по кругу. Остановка на Старте приносит ${ru.startPayment}\u00a0дубл; за проход платят, только если так настроена игра.`,
      `Свободную планету можно купить. Если вы отказываетесь, за неё торгуются соперники, а без ставок она отходит банку. На чужой планете вы платите ренту. На планете банка тоже, но затем её можно выкупить на ${ru.bankMarkup} дороже цены. Перед броском можно продать планету банку за полную цену или предложить сопернику сделку.`,
      `В Казино вы платите ${ru.casinoSeat} за место и бросаете кубик; сектор со звездой разрешает рискнуть ещё раз. Чёрная дыра стоит ${ru.blackHoleFine}, Полиция — ${ru.policeFine}, а Пираты отбирают все наличные и отдают амазонкам, чьё золото достаётся по карточкам Астролога. Страховка из агентства покрывает эти три беды целиком или наполовину.`,
      `Кто не может расплатиться или остаётся без денег и планет, тот банкрот. В первый раз банк ставит его на Старт и даёт ссуду в ${ru.loan}, за которую в течение двух кругов нужно вернуть ${ru.loanRepayment}. Во второй раз он выбывает. Побеждает последний оставшийся, а в игре на время — самый богатый.`,
    ].join('\n\n'),
    en: [
      `Everyone starts with ${en.startingCashForMore} doubloons, or ${en.startingCashForTwo} in a game of two. Roll one die and fly round the ring. Stopping on Start brings ${en.startPayment}; passing it pays only if the game is set up so.`,
      `You may buy a free planet that you land on. If you do not, your rivals bid for it, and with no bids the bank keeps it. On a rival’s planet you pay rent. On the bank’s you pay too, and may then buy it for ${en.bankMarkup} over its price. Before you roll, you may sell planets to the bank at full price or offer a rival a trade.`,
      `At the Casino you pay ${en.casinoSeat} for a seat and roll; a starred sector lets you risk a second roll. A Black Hole costs ${en.blackHoleFine} and the Police ${en.policeFine}, while Pirates carry all your cash off to the Amazons, whose gold Astrologer cards give out. Insurance from an agency covers these three in full or by half.`,
      `If you cannot pay, or have neither cash nor planets, you are bankrupt. The first time, the bank puts you on Start and lends you ${en.loan}, for which ${en.loanRepayment} is due within two laps. The second time, you are out. The last player left wins, or the richest in a timed game.`,
    ].join('\n\n'),
  }
}
