import { defineEvent } from '../../engine/event.js'
import { whole } from '../../engine/fields.js'
import { playerAt, type Seat } from '../../engine/state.js'
import type { BusinessState } from './state.js'

const fields = { seat: whole('The player.') }

function uninsure(state: BusinessState, { seat }: { seat: Seat }): void {
  playerAt(state, seat).insured = false
}

export const insurerPassed = defineEvent({
  type: 'insurerPassed',
  description: 'An uninsured player passed the Insurance Company, and may insure at the end of the turn.',
  fields,
  apply(state: BusinessState) {
    state.turn.passedInsurer = true
  },
  text: ({ seat }, say) => ({
    ru: `${say.seat(seat)} проходит Страховое общество без полиса.`,
    en: `${say.seat(seat)} passes the Insurance Company uninsured.`,
  }),
})

export const lossPolicyIssued = defineEvent({
  type: 'lossPolicyIssued',
  description: 'A player is now insured against one loss from a Chance card.',
  fields,
  apply(state: BusinessState, { seat }) {
    playerAt(state, seat).insured = true
  },
  text: ({ seat }, say) => ({
    ru: `${say.seat(seat)} получает страховой полис.`,
    en: `${say.seat(seat)} takes out a policy.`,
  }),
})

export const lossPolicySpent = defineEvent({
  type: 'lossPolicySpent',
  description: 'A policy cancelled the loss on the card just drawn, and is used up.',
  fields,
  apply: uninsure,
  text: ({ seat }, say) => ({
    ru: `${say.seat(seat)} предъявляет полис и ничего не теряет.`,
    en: `${say.seat(seat)} hands in the policy and loses nothing.`,
  }),
})

export const lossPolicyVoided = defineEvent({
  type: 'lossPolicyVoided',
  description: 'The policy of a player who is leaving the game ended unused.',
  fields,
  apply: uninsure,
  text: ({ seat }, say) => ({
    ru: `${say.seat(seat)} лишается полиса.`,
    en: `${say.seat(seat)} forfeits the policy.`,
  }),
})

export const insuranceEvents = [insurerPassed, lossPolicyIssued, lossPolicySpent, lossPolicyVoided]
