import { repairsCard } from '../../mechanics/buildings/branches.js'
import {
  advanceToCard,
  collectCard,
  payCard,
  receiveCard,
  stepsCard,
  withFlavourText,
} from '../../mechanics/cards/effects.js'
import type { DeckList } from '../../mechanics/figures.js'
import {
  auditCard,
  branchesCard,
  type BusinessFace,
  disaster,
  dividendsCard,
  dollarsCard,
  drawLottery,
  freeEnterprise,
  freePatent,
  measureCard,
  moveToFreePlotCard,
  noWin,
} from './faces.js'
import { EXCHANGE, START } from './sums.js'

const NO_WINS = 20

function story(face: BusinessFace, ru: string, en: string): BusinessFace {
  return withFlavourText(face, { ru, en })
}

function single(face: BusinessFace): [BusinessFace, number] {
  return [face, 1]
}

const chanceFaces = [
  story(stepsCard('forward', 3), 'Бумаги подписали без очереди.', 'Your papers are signed out of turn.'),
  story(stepsCard('back', 3), 'На справке не хватает печати.', 'Your certificate is one stamp short.'),
  story(advanceToCard(EXCHANGE), 'Открываются валютные торги.', 'Currency trading is about to open.'),
  story(advanceToCard(START), 'Пора перерегистрировать фирму.', 'Your firm must register anew.'),
  story(receiveCard(10_000), 'Бартер удался.', 'A barter deal comes off.'),
  story(receiveCard(25_000), 'Вы перепродали партию компьютеров.', 'You resell a batch of computers.'),
  story(dollarsCard(4_000), 'Интуристы раскупили сувениры.', 'Tourists buy up your souvenirs.'),
  story(dollarsCard(10_000), 'Нашёлся западный партнёр.', 'You find a Western partner.'),
  story(dividendsCard(3_000, 5_000), 'Год закрыт с прибылью.', 'The year closes in profit.'),
  story(collectCard(2_000), 'Вы провели семинар по маркетингу.', 'You give a marketing seminar.'),
  story(payCard(5_000), 'Ночью вскрыли склад.', 'Your warehouse is broken into.'),
  story(payCard(7_000), 'Груз застрял на таможне.', 'Your cargo is stuck at customs.'),
  story(payCard(10_000), 'Вы проиграли дело в арбитраже.', 'You lose a case at arbitration.'),
  story(payCard(15_000), 'Поставщик исчез с предоплатой.', 'A supplier vanishes with your advance.'),
  story(repairsCard(1_000, 3_000), 'Морозы разорвали трубы.', 'Frost has burst the pipes.'),
  auditCard(15_000),
  disaster,
  measureCard('no-tax', 'noTax', {
    ru: 'Объявлены налоговые каникулы. До конца круга вы не платите налог.',
    en: 'A tax holiday is declared. You pay no tax for the rest of this lap.',
  }),
  measureCard('half-tax', 'halfTax', {
    ru: 'Вас признали малым предприятием. До конца круга вы платите половину налога.',
    en: 'You qualify as a small business. You pay half tax for the rest of this lap.',
  }),
  measureCard('building-ban', 'buildingBan', {
    ru: 'Проект не прошёл согласование. До конца круга строить нельзя.',
    en: 'Your plans are turned down. You may not build for the rest of this lap.',
  }),
  drawLottery,
]

const prizes = [
  story(receiveCard(5_000), 'Совпала серия.', 'The series matches.'),
  story(receiveCard(15_000), 'Совпали и серия, и номер.', 'Both series and number match.'),
  story(dollarsCard(1_000), 'Приз от спонсора.', 'A prize from the sponsor.'),
  story(dollarsCard(6_000), 'Ваш билет выиграл в валютном тираже.', 'You win the hard-currency draw.'),
  branchesCard(1, {
    ru: 'Вы выиграли помещение. Если у вас есть монополия, получите филиал.',
    en: 'You win premises. If you have a monopoly, receive a branch.',
  }),
  branchesCard(2, {
    ru: 'Вы выиграли целый этаж. Если у вас есть монополия, получите два филиала.',
    en: 'You win a whole floor. If you have a monopoly, receive two branches.',
  }),
  freeEnterprise,
  freePatent,
  moveToFreePlotCard(1_000),
  drawLottery,
]

export const chanceDeck: DeckList<BusinessFace> = {
  id: 'chance',
  name: { ru: 'Шанс', en: 'Chance' },
  faces: chanceFaces.map(single),
}

export const lotteryDeck: DeckList<BusinessFace> = {
  id: 'lottery',
  name: { ru: 'Лотерея', en: 'Lottery' },
  faces: [[noWin, NO_WINS], ...prizes.map(single)],
}
