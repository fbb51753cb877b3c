import { defineEvent } from '../../engine/event.js'
import { key, whole } from '../../engine/fields.js'
import { playerAt } from '../../engine/state.js'
import type { ManagerState } from './state.js'

export const heldAtExchange = defineEvent({
  type: 'heldAtExchange',
  description: 'A player was sent to the Exchange, and is held there.',
  fields: { seat: whole('Who.'), cause: key('`broker`, `card` or `doubles`.') },
  apply(state: ManagerState, { seat }) {
    playerAt(state, seat).held = { attempts: 0 }
  },
  text: ({ seat }, say) => ({
    ru: `${say.seat(seat)} отправляется на Биржу и застревает там.`,
    en: `${say.seat(seat)} is sent to the Exchange and held there.`,
  }),
})

export const attemptFailed = defineEvent({
  type: 'attemptFailed',
  description: 'A player held at the Exchange did not roll a double.',
  fields: { seat: whole('Who.'), attempts: whole('How many attempts have now failed.') },
  apply(state: ManagerState, { seat, attempts }) {
    playerAt(state, seat).held = { attempts }
  },
  text: ({ seat, attempts }, say) => ({
    ru: `${say.seat(seat)} не может уйти с Биржи ${attempts === 2 ? 'во' : 'в'} ${attempts}-й раз.`,
    en: `${say.seat(seat)} fails attempt ${attempts} to leave the Exchange.`,
  }),
})

export const leftExchange = defineEvent({
  type: 'leftExchange',
  description: 'A held player is free to leave the Exchange.',
  fields: { seat: whole('Who.'), by: key('`double`, `card` or `fee`.') },
  apply(state: ManagerState, { seat }) {
    playerAt(state, seat).held = null
  },
  text: ({ seat, by }, say) =>
    by === 'card'
      ? {
          ru: `${say.seat(seat)} покидает Биржу по карточке освобождения.`,
          en: `${say.seat(seat)} uses a release card to leave the Exchange.`,
        }
      : { ru: `${say.seat(seat)} покидает Биржу.`, en: `${say.seat(seat)} leaves the Exchange.` },
})

export const exchangeEvents = [heldAtExchange, attemptFailed, leftExchange]
