import {
  advanceToCard,
  backToCard,
  collectCard,
  payCard,
  receiveCard,
  stepsCard,
  withFlavourText,
} from '../../mechanics/cards/effects.js'
import * as faces from './faces.js'
import { contact, xFactor, zone } from './special-cells.js'

type Row = readonly [face: faces.EmpireFace, count: number]

function row(count: number, face: faces.EmpireFace, ru: string, en: string): Row {
  return [withFlavourText(face, { ru, en }), count]
}

// prettier-ignore
const xFactorCards = [
  row(1, receiveCard(20), 'Вы сдали в утиль старый спутник.', 'You sell an old satellite for scrap.'),
  row(1, receiveCard(30), 'Попутный солнечный ветер сберёг топливо.', 'A fair solar wind saves you fuel.'),
  row(1, receiveCard(40), 'Вы подвезли заблудившегося робота.', 'You give a lost robot a lift.'),
  row(1, receiveCard(100), 'Вы открыли новую комету.', 'You discover a comet.'),
  row(1, receiveCard(150), 'Ваша яхта выиграла звёздную регату.', 'Your yacht wins the star regatta.'),
  row(1, receiveCard(200), 'Астероид оказался платиновым.', 'The asteroid turns out to be platinum.'),
  row(1, payCard(20), 'Вы бросили корабль на чужой орбите.', 'You parked in somebody else’s orbit.'),
  row(1, payCard(30), 'Метеорит разбил иллюминатор.', 'A meteorite cracks a porthole.'),
  row(1, payCard(40), 'Бортовой компьютер требует премию.', 'The ship’s computer demands a bonus.'),
  row(2, payCard(50), 'Вы превысили скорость света.', 'You were caught going faster than light.'),
  row(1, collectCard(20), 'Все летают по вашим звёздным картам.', 'Everyone flies by your star charts.'),
  row(1, stepsCard('forward', 6), 'Гравитационный манёвр удался.', 'The slingshot manoeuvre works.'),
  row(1, faces.seize, 'В колонии переворот.', 'There is a coup in a colony.'),
]

// prettier-ignore
const contactCards: Row[] = [
  row(1, receiveCard(20), 'Пришельцы купили ваш значок.', 'The aliens buy your lapel badge.'),
  row(2, receiveCard(50), 'Вы расшифровали далёкий сигнал.', 'You decode a distant signal.'),
  row(1, receiveCard(60), 'Вас наняли переводчиком.', 'You are hired as an interpreter.'),
  row(1, receiveCard(80), 'Братья по разуму вернули долг.', 'Another civilisation repays a loan.'),
  row(2, payCard(20), 'Вы пожали послу не то щупальце.', 'You shook the ambassador’s wrong tentacle.'),
  row(1, payCard(60), 'Гости съели вашу антенну.', 'Your guests have eaten the aerial.'),
  row(2, payCard(70), 'Вы нарушили карантин.', 'You broke quarantine.'),
  row(1, payCard(150), 'Вы вмешались в чужую историю.', 'You meddled in another world’s history.'),
  row(1, collectCard(10), 'Вы читаете лекцию об иных мирах.', 'You lecture on other worlds.'),
  [faces.coin, 1],
  row(1, faces.seize, 'Туземцы просятся под вашу защиту.', 'The natives ask for your protection.'),
]

// prettier-ignore
const zoneCards: Row[] = [
  row(1, stepsCard('forward', 5), 'Проводник знает короткую тропу.', 'Your guide knows a short cut.'),
  row(1, stepsCard('back', 3), 'Впереди ловушка.', 'There is a trap ahead.'),
  [faces.nearestBase, 1],
  row(1, advanceToCard(7), 'Великаны зовут вас на пир.', 'The giants invite you to a feast.'),
  row(1, advanceToCard(35), 'Принят сигнал из туманности.', 'A signal comes from the nebula.'),
  row(1, backToCard(16), 'Вы задели рычаг машины времени.', 'You jog the lever of a time machine.'),
  [faces.toSpaceport, 2],
  [faces.toAnabiosis, 1],
  [faces.missTwoTurns, 2],
  [faces.acceleration, 1],
  [faces.inertioid, 1],
  [faces.sabotage, 1],
]

/** By the kind of cell that draws from each. */
export const deckLists = {
  xFactor: { id: 'x-factor', name: xFactor.name, faces: xFactorCards },
  contact: { id: 'contact', name: contact.name, faces: contactCards },
  zone: { id: 'zone', name: zone.name, faces: zoneCards },
}
