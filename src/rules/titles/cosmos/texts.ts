import type { Glossary, Text } from '../../engine/text.js'
import { moneyGlossary } from '../../mechanics/money.js'

export const glossary: Glossary = {
  ...moneyGlossary,
  'currency.main': { ru: '#\u00a0дубл', en: '#\u00a0dbl' },
  'party.amazons': { ru: 'Амазонки', en: 'Amazons' },
  'policy.full': { ru: 'полная страховка', en: 'full insurance' },
  'policy.half': { ru: 'половинная страховка', en: 'half insurance' },
}

export const rules: Text = {
  ru: [
    'Бросайте один кубик и летите по кругу. Остановка на Старте приносит 250 дублонов; за проход платят, только если так настроена игра.',
    'Свободную планету можно купить. Если вы отказываетесь, за неё торгуются соперники, а без ставок она отходит банку. На чужой планете вы платите ренту. На планете банка тоже, но затем её можно выкупить на 100 дороже цены. Перед броском можно продать планету банку за полную цену или предложить сопернику сделку.',
    'В Казино вы платите 50 за место и бросаете кубик; сектор со звездой разрешает рискнуть ещё раз. Чёрная дыра стоит 500, Полиция — 250, а Пираты отбирают все наличные и отдают амазонкам, чьё золото достаётся по карточкам Астролога. Страховка из агентства покрывает эти три беды целиком или наполовину.',
    'Кто не может расплатиться или остаётся без денег и планет, тот банкрот. В первый раз банк ставит его на Старт и даёт ссуду в 1000, за которую в течение двух кругов нужно вернуть 1200. Во второй раз он выбывает. Побеждает последний оставшийся, а в игре на время — самый богатый.',
  ].join('\n\n'),
  en: [
    'Roll one die and fly round the ring. Stopping on Start brings 250 doubloons; passing it pays only if the game is set up so.',
    'You may buy a free planet that you land on. If you do not, your rivals bid for it, and with no bids the bank keeps it. On a rival’s planet you pay rent. On the bank’s you pay too, and may then buy it for 100 over its price. Before you roll, you may sell planets to the bank at full price or offer a rival a trade.',
    'At the Casino you pay 50 for a seat and roll; a starred sector lets you risk a second roll. A Black Hole costs 500 and the Police 250, while Pirates carry all your cash off to the Amazons, whose gold Astrologer cards give out. Insurance from an agency covers these three in full or by half.',
    'If you cannot pay, or have neither cash nor planets, you are bankrupt. The first time, the bank puts you on Start and lends you 1,000, for which 1,200 is due within two laps. The second time, you are out. The last player left wins, or the richest in a timed game.',
  ].join('\n\n'),
}
