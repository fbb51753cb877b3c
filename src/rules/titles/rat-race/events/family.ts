import { defineEvent } from '../../../engine/event.js'
import { whole } from '../../../engine/fields.js'
import { playerAt } from '../../../engine/state.js'
import type { RatRaceState } from '../state.js'
import { sexField } from './fields.js'

export const sexSettled = defineEvent({
  type: 'sexSettled',
  description: 'The sex of a seat’s character was chosen, or drawn by lot.',
  fields: { seat: whole('Whose character.'), sex: sexField },
  apply(state: RatRaceState, { seat, sex }) {
    playerAt(state, seat).sex = sex
  },
  text: ({ seat, sex }, say) => ({
    ru: `${say.seat(seat)} играет за ${sex === 'man' ? 'мужчину' : 'женщину'}.`,
    en: `${say.seat(seat)} plays a ${sex}.`,
  }),
})

export const wedded = defineEvent({
  type: 'wedded',
  description: 'A character married.',
  fields: { seat: whole('Whose character.') },
  apply(state: RatRaceState, { seat }) {
    playerAt(state, seat).married = true
  },
  text: ({ seat }, say) => ({
    ru: `${say.seat(seat)} играет свадьбу.`,
    en: `${say.seat(seat)} gets married.`,
  }),
})

export const childBorn = defineEvent({
  type: 'childBorn',
  description: 'A character gained a child.',
  fields: { seat: whole('Whose character.'), children: whole('How many they now have.') },
  apply(state: RatRaceState, { seat, children }) {
    playerAt(state, seat).children = children
  },
  text: ({ seat, children }, say) => ({
    ru: `${say.seat(seat)} празднует рождение ребёнка: детей теперь ${children}.`,
    en: `${say.seat(seat)} has a child, which makes ${children}.`,
  }),
})

export const divorced = defineEvent({
  type: 'divorced',
  description: 'A character became single again.',
  fields: { seat: whole('Whose character.'), children: whole('How many children stay with them.') },
  apply(state: RatRaceState, { seat, children }) {
    Object.assign(playerAt(state, seat), { married: false, children })
  },
  text: ({ seat }, say) => ({ ru: `${say.seat(seat)} разводится.`, en: `${say.seat(seat)} gets divorced.` }),
})

export const familyEvents = [sexSettled, wedded, childBorn, divorced]
