import { hash } from 'node:crypto'
import type { Channel } from '../../../infra/database/generated/client.js'
import type { DecisionView, LegalActionView } from '../../games/views/decision.js'
import type { RenderedText } from '../messages/message.js'
import { shortlist } from '../messages/shortlist.js'
import { type ButtonData, encodeButton } from './button-data.js'
import type { Keyboard } from './telegram-bot.js'

/** The kind of a button that makes a move. Any other kind names one of a feature's `replies`. */
export const PLAY = 'play'
/** Telegram refuses a message whose keyboard is too large. */
const MAX_BUTTONS = 40

/** The actions that one press can send. */
export function pressableActions({ actions }: DecisionView): LegalActionView[] {
  return actions.filter(({ amount, needsOffer }) => !amount && !needsOffer)
}

/** A hash, because a target may be too long for a button, and a place in the list may change with a release. */
export function actionKey({ kind, target }: LegalActionView): string {
  return hash('sha256', JSON.stringify([kind, target]), 'base64url').slice(0, 8)
}

/** What marks an item of a digest, and its buttons. A lone notification needs no number. */
export function itemNumber(index: number, texts: readonly RenderedText[]): string {
  return texts.length > 1 ? `${index + 1}. ` : ''
}

/** One button in each row, since labels are long. */
export function keyboardFor(channel: Channel, texts: readonly RenderedText[]): Keyboard {
  return texts.flatMap((rendered, index) =>
    buttonsOf(rendered, Math.floor(MAX_BUTTONS / texts.length)).map(({ label, ...data }) => [
      { text: itemNumber(index, texts) + label, callback_data: encodeButton(channel, data) },
    ]),
  )
}

function buttonsOf({ decision, reply }: RenderedText, max: number): (ButtonData & { label: string })[] {
  if (reply) return reply.choices.map((choice) => ({ kind: reply.kind, id: reply.id, ...choice }))
  if (!decision) return []
  return shortlist(pressableActions(decision), max).map((action) => ({
    kind: PLAY,
    id: decision.id,
    key: actionKey(action),
    label: action.label,
  }))
}
