import type { CellIndex } from '../../engine/state.js'
import type { Phrase } from '../../engine/text.js'
import type { PlainFace } from '../../mechanics/cards/effects.js'
import { ANABIOSIS, SPACEPORT } from './board.js'

export type EmpireFace =
  | PlainFace
  | ({ readonly name: string; readonly text: Phrase } & (
      | { readonly kind: 'placeOn'; readonly cell: CellIndex }
      | { readonly kind: 'missTurns'; readonly turns: number }
      | { readonly kind: 'nearestBase' | 'acceleration' | 'inertioid' | 'coin' | 'seize' | 'sabotage' }
    ))

export const seize: EmpireFace = {
  name: 'seize',
  kind: 'seize',
  text: () => ({
    ru: 'Заберите у соседа слева любой объект из тех, что он мог бы отдать в сделке.',
    en: 'Take from your left neighbour any one object that they could trade.',
  }),
}

export const coin: EmpireFace = {
  name: 'coin',
  kind: 'coin',
  text: () => ({
    ru: 'Вам дали на сдачу Неразменный пятак. Сохраните его: он дважды избавит вас от штрафа.',
    en: 'You find the Unspendable Coin in your change. Keep it: it cancels your next two fines.',
  }),
}

export const nearestBase: EmpireFace = {
  name: 'nearest-base',
  kind: 'nearestBase',
  text: () => ({
    ru: 'Обшивка дала течь. Летите вперёд до ближайшей базы.',
    en: 'The hull has sprung a leak. Advance to the nearest base.',
  }),
}

export const toSpaceport: EmpireFace = {
  name: 'to-spaceport',
  kind: 'placeOn',
  cell: SPACEPORT,
  text: () => ({
    ru: 'Вас задержал патруль Зоны. Переставьте фишку на Космодром.',
    en: 'The Zone’s patrol picks you up. Put your token on the Spaceport.',
  }),
}

export const toAnabiosis: EmpireFace = {
  name: 'to-anabiosis',
  kind: 'placeOn',
  cell: ANABIOSIS,
  text: () => ({
    ru: 'Экипаж клонит в сон. Переставьте фишку на Анабиоз и пропустите три хода.',
    en: 'The crew cannot stay awake. Put your token on Anabiosis and miss three turns.',
  }),
}

export const missTwoTurns: EmpireFace = {
  name: 'miss-2',
  kind: 'missTurns',
  turns: 2,
  text: () => ({
    ru: 'Корабль увяз в гравитационной яме. Пропустите два хода.',
    en: 'Your ship is stuck in a gravity well. Miss two turns.',
  }),
}

export const acceleration: EmpireFace = {
  name: 'acceleration',
  kind: 'acceleration',
  text: () => ({
    ru: 'Ускорение! Два следующих хода будут вдвое длиннее.',
    en: 'Acceleration! Your next two moves are twice as long.',
  }),
}

export const inertioid: EmpireFace = {
  name: 'inertioid',
  kind: 'inertioid',
  text: () => ({
    ru: 'Вы нашли инерциоид. До конца круга бросайте кубики дважды и складывайте очки.',
    en: 'You find an Inertioid. Until you finish this lap, throw the dice twice and move by the sum.',
  }),
}

export const sabotage: EmpireFace = {
  name: 'sabotage',
  kind: 'sabotage',
  text: () => ({
    ru: 'Ваша находка взорвалась на чужом складе. Сосед слева теряет одну ракету.',
    en: 'Your find blows up in somebody else’s hangar. Your left neighbour loses a rocket.',
  }),
}
