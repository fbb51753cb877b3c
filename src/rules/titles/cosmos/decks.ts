import {
  advanceToCard,
  collectCard,
  payCard,
  receiveCard,
  withFlavourText,
} from '../../mechanics/cards/effects.js'
import type { DeckList } from '../../mechanics/figures.js'
import { AGENCY, astrologer, fortune } from './cells.js'
import {
  allGold,
  type CosmosFace,
  extraTurn,
  freePolicy,
  freeSeat,
  gold,
  missTurn,
  nearest,
  policeFine,
  toPlanet,
} from './faces.js'
import { START } from './sums.js'

/** A card with its line of story, and how many copies the deck holds. */
function copies(count: number, face: CosmosFace, ru: string, en: string): [CosmosFace, number] {
  return [withFlavourText(face, { ru, en }), count]
}

// prettier-ignore
export const fortuneDeck: DeckList<CosmosFace> = {
  id: 'fortune',
  name: fortune.name,
  faces: [
    copies(2, receiveCard(100), 'Вы подвезли попутчика.', 'You give a hitchhiker a lift.'),
    copies(1, receiveCard(150), 'Старый спутник сдан в утиль.', 'An old satellite sells for scrap.'),
    copies(2, receiveCard(200), 'Груз доставлен раньше срока.', 'Your cargo arrives early.'),
    copies(1, receiveCard(250), 'Вы открыли комету.', 'You discover a comet.'),
    copies(1, receiveCard(300), 'На астероиде нашлась платина.', 'You strike platinum on an asteroid.'),
    copies(1, payCard(100), 'Пора заправиться.', 'It is time to refuel.'),
    copies(1, payCard(250), 'Метеорит пробил обшивку.', 'A meteorite holes your hull.'),
    copies(1, payCard(300), 'Реактор требует ремонта.', 'The reactor needs an overhaul.'),
    copies(1, collectCard(50), 'Вы выиграли звёздную регату.', 'You win the star regatta.'),
    copies(1, missTurn, 'Корабль на карантине.', 'Your ship is in quarantine.'),
    copies(1, nearest(astrologer), 'Вам приснился странный сон.', 'You have had a strange dream.'),
    copies(1, nearest(AGENCY), 'Впереди метеорный поток.', 'A meteor shower lies ahead.'),
    copies(1, advanceToCard(START), 'Вас ждут на космодроме.', 'You are expected at the spaceport.'),
  ],
}

// prettier-ignore
export const astrologerDeck: DeckList<CosmosFace> = {
  id: 'astrologer',
  name: astrologer.name,
  faces: [
    copies(1, gold(100), 'Вы указали амазонкам дорогу.', 'You show the Amazons the way.'),
    copies(1, gold(200), 'Вы починили крейсер амазонок.', 'You mend an Amazon cruiser.'),
    copies(1, gold(400), 'Вы спасли царицу амазонок.', 'You rescue the Amazon queen.'),
    copies(1, allGold, 'Звёзды выдали тайник.', 'The stars give a hiding place away.'),
    copies(1, receiveCard(200), 'Юпитер к вам благосклонен.', 'Jupiter smiles on you.'),
    copies(1, payCard(150), 'Гороскопы нынче дороги.', 'Horoscopes do not come cheap.'),
    copies(1, payCard(250), 'Вспышка на Солнце сожгла антенну.', 'A solar flare burns out your aerial.'),
    copies(1, payCard(300), 'Затмение сорвало поставку.', 'An eclipse spoils a delivery.'),
    copies(1, policeFine, 'Полиция: вы превысили скорость света.', 'The police catch you outrunning light.'),
    copies(1, nearest(fortune), 'Звёзды советуют рискнуть.', 'The stars say to try your luck.'),
    copies(1, toPlanet(200), 'Вам доверили срочную почту.', 'You are trusted with urgent mail.'),
    copies(1, freeSeat, 'Вам прислали приглашение.', 'An invitation has come.'),
    copies(1, freePolicy, 'Вы миллионный клиент.', 'You are the millionth customer.'),
    copies(1, missTurn, 'Звёзды не велят взлетать.', 'The stars are against a launch.'),
    copies(1, extraTurn, 'Дует попутный солнечный ветер.', 'The solar wind is behind you.'),
  ],
}
