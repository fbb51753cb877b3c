import type { Glossary, Text } from '../../engine/text.js'
import { moneyGlossary } from '../../mechanics/money.js'

export const glossary: Glossary = {
  ...moneyGlossary,
  'currency.main': { ru: '#\u00a0бонн', en: '#\u00a0bonns' },
  'currency.main.one': { ru: '#\u00a0бонн', en: '#\u00a0bonn' },
  'party.bank': { ru: 'Фонд', en: 'Fund' },
  'bank.to': { ru: 'Фонду', en: 'the Fund' },
  // In the accusative: it only ever follows "build" and "sell".
  'piece.rocket': { ru: 'ракету', en: 'a rocket' },
  'level.0': { ru: 'нет ракет', en: 'no rockets' },
  'level.1': { ru: 'одна ракета', en: 'one rocket' },
  'level.2': { ru: 'две ракеты', en: 'two rockets' },
  'level.3': { ru: 'три ракеты', en: 'three rockets' },
  'level.4': { ru: 'четыре ракеты', en: 'four rockets' },
}

export const rules: Text = {
  ru: [
    'Стартуйте с Космодрома и летите по внешнему кругу, бросая два кубика. Каждый полный круг приносит 200 бонн, а каждый дубль — ещё один ход.',
    'Свободную планету, базу или башню можно купить; на чужой вы платите фрахт. Если вы не покупаете, начинаются торги, где сами вы можете предложить только больше номинала. Если не купит никто, вы платите штраф в полцены.',
    'Собрав все планеты одной системы, равномерно ставьте на них ракеты, до четырёх на каждую: фрахт вырастет. Перед броском можно предложить сопернику сделку.',
    'С Лема путь ведёт на малый круг. Нуль-переход отправляет в подпространство, которое платит за каждый сектор и выпускает на одну из планет по вашему выбору. Из Антимира ходят назад. Обмен разумов стоит 150 бонн, а на третий раз вы меняетесь всем, что нажили, с соседом слева.',
    'В Зоне берут три карточки подряд. Коллапс бросает вперёд вдвое дальше, чем вы прошли, Анабиоз отнимает три хода, а Хроноклазм отдаёт Фонду всё заложенное, чьим бы оно ни было.',
    'Если не хватает денег, продавайте ракеты и закладывайте объекты за полцены; выкуп стоит 60% цены. Кто не может расплатиться, выбывает. Побеждает последний оставшийся, а в игре на время — самый богатый.',
  ].join('\n\n'),
  en: [
    'Launch from the Spaceport and fly round the outer ring by two dice. Every full lap pays 200 bonns, and every double gives another move.',
    'You may buy a free planet, base or tower; on a rival’s you pay freight. If you do not buy, it is auctioned, and you yourself may bid only above its price. If nobody buys it, you are fined half the price.',
    'Once you own a whole system, put rockets on its planets evenly, up to four on each, to raise their freight. Before you roll, you may offer a rival a trade.',
    'From Lem the way leads to the small circle. Null Transition sends you into subspace, which pays for every sector and lets you out on a planet of your choice. From Antiworld you move backwards. Mind Swap costs 150 bonns, and on your third visit you exchange all that you own with your left neighbour.',
    'In the Zone you draw three cards in a row. Collapse throws you on twice as far as you came, Anabiosis takes three turns from you, and Chronoclasm gives the Fund everything that is mortgaged, whoever owns it.',
    'When short of cash, sell rockets and mortgage objects at half price; redeeming costs 60% of the price. A player who still cannot pay is out. The last player left wins, or the richest in a timed game.',
  ].join('\n\n'),
}
