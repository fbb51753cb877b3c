import { defineEvent } from '../../engine/event.js'
import { money, whole } from '../../engine/fields.js'
import { playerAt, type Seat } from '../../engine/state.js'
import { deedAt } from '../../mechanics/deeds/deeds.js'
import type { EmpireState } from './state.js'

export const mindSwapVisited = defineEvent({
  type: 'mindSwapVisited',
  description: 'A player stopped on Mind Swap.',
  fields: { seat: whole('Who.'), visits: whole('Which visit this is since their last swap, from 1.') },
  apply(state: EmpireState, { seat, visits }) {
    playerAt(state, seat).mindSwapVisits = visits
  },
  text: ({ seat, visits }, say) => ({
    ru: `${say.seat(seat)} наносит ${visits}-й визит на Обмен разумов.`,
    en: `${say.seat(seat)} makes visit ${visits} to Mind Swap.`,
  }),
})

export const mindsSwapped = defineEvent({
  type: 'mindsSwapped',
  description: 'Two players exchange all their cash and objects. The transfers follow.',
  fields: {
    seat: whole('The visitor, whose count of visits begins again.'),
    neighbour: whole('Their left neighbour.'),
  },
  apply(state: EmpireState, { seat }) {
    playerAt(state, seat).mindSwapVisits = 0
  },
  text: ({ seat, neighbour }, say) => ({
    ru: `${say.seat(seat)} и ${say.seat(neighbour)} меняются разумами, а с ними деньгами и имуществом.`,
    en: `${say.seat(seat)} and ${say.seat(neighbour)} swap minds, and with them money and property.`,
  }),
})

function setCoinUses(state: EmpireState, { seat, uses }: { seat: Seat; uses: number }): void {
  playerAt(state, seat).coinUses = uses
}

export const coinFound = defineEvent({
  type: 'coinFound',
  description: 'The Unspendable Coin began to protect its holder.',
  fields: { seat: whole('The holder.'), uses: whole('How many fines it will cancel.') },
  apply: setCoinUses,
  text: ({ seat }, say) => ({
    ru: `${say.seat(seat)} теперь под защитой Неразменного пятака.`,
    en: `The Unspendable Coin now protects ${say.seat(seat)}.`,
  }),
})

export const coinSpent = defineEvent({
  type: 'coinSpent',
  description: 'The Unspendable Coin cancelled a fine.',
  fields: {
    seat: whole('The holder.'),
    sum: money('The fine that was not paid.'),
    uses: whole('How many more fines it will cancel.'),
  },
  apply: setCoinUses,
  text: ({ seat, sum }, say) => ({
    ru: `${say.seat(seat)} предъявляет Неразменный пятак и не платит штраф в ${say.money(sum)}.`,
    en: `The Unspendable Coin spares ${say.seat(seat)} a fine of ${say.money(sum)}.`,
  }),
})

export const rocketDestroyed = defineEvent({
  type: 'rocketDestroyed',
  description: 'A rocket went back to the Fund, with no refund.',
  fields: { seat: whole('Its owner.'), cell: whole('The planet.'), level: whole('Its rockets now.') },
  apply(state: EmpireState, { cell, level }) {
    deedAt(state, cell).level = level
  },
  text: ({ seat, cell }, say) => ({
    ru: `${say.seat(seat)} теряет ракету на планете ${say.cell(cell)}.`,
    en: `${say.seat(seat)} loses a rocket on ${say.cell(cell)}.`,
  }),
})

export const fortuneEvents = [mindSwapVisited, mindsSwapped, coinFound, coinSpent, rocketDestroyed]
