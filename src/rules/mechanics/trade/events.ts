import type { Bundle, Offer } from '../../engine/action.js'
import { defineEvent } from '../../engine/event.js'
import { record, whole } from '../../engine/fields.js'
import { bundleFields } from '../../engine/offer.js'
import type { CoreState, Turn } from '../../engine/state.js'
import type { Say } from '../../engine/text.js'
import { itemName } from './items.js'

export interface TradeState extends CoreState {
  /** Only the active player proposes, so offers belong to the turn. */
  turn: Turn & { offer?: Offer | null; offersMade?: number }
}

export function bundleName({ items, cash }: Bundle, say: Say): string {
  return [...items.map((item) => itemName(item, say)), ...(cash > 0 ? [say.money(cash)] : [])].join(' + ')
}

const bundle = record('OfferedBundle', 'One side of an offer.', bundleFields)

export const offered = defineEvent({
  type: 'offered',
  description: 'The active player proposed a trade.',
  fields: {
    seat: whole('The proposer.'),
    to: whole('The recipient.'),
    give: bundle.describe('What the proposer gives.'),
    take: bundle.describe('What the proposer takes.'),
  },
  apply(state: TradeState, { to, give, take }) {
    state.turn.offer = { to, give, take }
    state.turn.offersMade = (state.turn.offersMade ?? 0) + 1
  },
  // An offer is not undone, but the moves before it still can be.
  undo: () => [],
  text: ({ seat, to, give, take }, say) => ({
    ru: `${say.seat(seat)} предлагает сделку: отдаёт ${bundleName(give, say)}, получает ${bundleName(take, say)}. Отвечает ${say.seat(to)}.`,
    en: `${say.seat(seat)} offers ${say.seat(to)} ${bundleName(give, say)} for ${bundleName(take, say)}.`,
  }),
})

function closeOffer(state: TradeState): void {
  state.turn.offer = null
}

export const offerAccepted = defineEvent({
  type: 'offerAccepted',
  description: 'An offer was accepted. Its transfers follow.',
  fields: { seat: whole('The recipient.') },
  apply: closeOffer,
  text: ({ seat }, say) => ({
    ru: `${say.seat(seat)} принимает сделку.`,
    en: `${say.seat(seat)} accepts the offer.`,
  }),
})

export const offerRefused = defineEvent({
  type: 'offerRefused',
  description: 'An offer was refused.',
  fields: { seat: whole('The recipient.') },
  apply: closeOffer,
  text: ({ seat }, say) => ({
    ru: `${say.seat(seat)} отклоняет сделку.`,
    en: `${say.seat(seat)} refuses the offer.`,
  }),
})

export const offerWithdrawn = defineEvent({
  type: 'offerWithdrawn',
  description: 'The proposer took an offer back, or went on without waiting for its answer.',
  fields: { seat: whole('The proposer.') },
  apply: closeOffer,
  undo: () => [],
  text: ({ seat }, say) => ({
    ru: `${say.seat(seat)} отзывает предложение.`,
    en: `${say.seat(seat)} withdraws the offer.`,
  }),
})

export const tradeEvents = [offered, offerAccepted, offerRefused, offerWithdrawn]
