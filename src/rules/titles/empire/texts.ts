import type { Glossary, Text } from '../../engine/text.js'
import { numerals } from '../../engine/wording.js'
import { moneyGlossary } from '../../mechanics/money.js'
import { editionFor } from './edition.js'
import type { EmpireOptions } from './state.js'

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

export function rules(options: EmpireOptions): Text {
  const { ru, en } = numerals(editionFor(options))
  return {
    ru: [
      `Вдвоём начинают с капиталом ${ru.startingCashForTwo}, втроём — ${ru.startingCashForThree}, а если игроков больше — ${ru.startingCashForMore}. Стартуйте с Космодрома и летите по внешнему кругу, бросая два кубика. Каждый полный круг приносит ${ru.startPayment} бонн, а каждый дубль — ещё один ход.`,
      `Свободную планету, базу или башню можно купить; на чужой вы платите фрахт. Если вы не покупаете, начинаются торги, где сами вы можете предложить только больше номинала. Если не купит никто, вы платите штраф: ${ru.unsoldFinePercent}% цены.`,
      'Собрав все планеты одной системы, равномерно ставьте на них ракеты, до четырёх на каждую: фрахт вырастет. Перед броском можно предложить сопернику сделку.',
      `С Лема путь ведёт на малый круг. Нуль-переход отправляет в подпространство, которое платит по ${ru.payPerSector} за каждый сектор и выпускает на одну из планет по вашему выбору. Из Антимира ходят назад. Обмен разумов стоит ${ru.mindSwapFee} бонн, а на третий раз вы меняетесь всем, что нажили, с соседом слева.`,
      'В Зоне берут три карточки подряд. Коллапс бросает вперёд вдвое дальше, чем вы прошли, Анабиоз отнимает три хода, а Хроноклазм отдаёт Фонду всё заложенное, чьим бы оно ни было.',
      `Если не хватает денег, продавайте ракеты и закладывайте объекты за полцены; выкуп стоит ${ru.redemptionPercent}% цены. Кто не может расплатиться, выбывает. Побеждает последний оставшийся, а в игре на время — самый богатый.`,
    ].join('\n\n'),
    en: [
      `Two players start with ${en.startingCashForTwo} each, three with ${en.startingCashForThree}, and more with ${en.startingCashForMore}. Launch from the Spaceport and fly round the outer ring by two dice. Every full lap pays ${en.startPayment} bonns, and every double gives another move.`,
      `You may buy a free planet, base or tower; on a rival’s you pay freight. If you do not buy, it is auctioned, and you yourself may bid only above its price. If nobody buys it, you are fined ${en.unsoldFinePercent}% of the price.`,
      'Once you own a whole system, put rockets on its planets evenly, up to four on each, to raise their freight. Before you roll, you may offer a rival a trade.',
      `From Lem the way leads to the small circle. Null Transition sends you into subspace, which pays ${en.payPerSector} for every sector and lets you out on a planet of your choice. From Antiworld you move backwards. Mind Swap costs ${en.mindSwapFee} bonns, and on your third visit you exchange all that you own with your left neighbour.`,
      'In the Zone you draw three cards in a row. Collapse throws you on twice as far as you came, Anabiosis takes three turns from you, and Chronoclasm gives the Fund everything that is mortgaged, whoever owns it.',
      `When short of cash, sell rockets and mortgage objects at half price; redeeming costs ${en.redemptionPercent}% of the price. A player who still cannot pay is out. The last player left wins, or the richest in a timed game.`,
    ].join('\n\n'),
  }
}
