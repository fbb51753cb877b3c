import { text } from '../../operations/fields.js'
import { defineNotice, type Notice, type NoticeContext, type NoticeText } from '../../operations/notice.js'
import type { Text } from '../../rules/engine/text.js'
import { gameFields } from '../games/notice-context.js'
import { belongsTo } from './deal.js'
import { readDeal } from './store.js'
import { dealShape, type DealView, viewDeal } from './view.js'

const data = { ...gameFields, userId: text('Whom it is for.'), dealId: text('The deal.') }

export type DealNotice = Notice<{ gameId: string; seq: number; userId: string; dealId: string }>

export const ANSWERS = [
  { key: 'accept', label: { en: 'Accept', ru: 'Принять' } },
  { key: 'refuse', label: { en: 'Refuse', ru: 'Отклонить' } },
] as const

/** A deal's terms, its note and why it ended, for a message or a page. */
export function linesOf({ text, note, reasonText }: DealView): string[] {
  return [text, ...(note ? [`«${note}»`] : []), ...(reasonText ? [reasonText] : [])]
}

/** Null if the recipient has left the seat meanwhile. */
async function dealFor(dealId: string, context: NoticeContext): Promise<DealView | null> {
  const [deal, view] = [await readDeal(context.db.sql, dealId), await context.view()]
  return deal && belongsTo(deal, context.recipient?.id, view.mySeat) ? viewDeal(view, deal) : null
}

/** `word` is given the other party's name, and gives null if a later step has made the message needless. */
function defineDealNotice(
  type: string,
  description: string,
  word: (other: string, deal: DealView) => NoticeText | null,
): DealNotice {
  return defineNotice({
    type,
    description,
    isPublic: false,
    data,
    webhook: {
      data: { ...data, deal: dealShape.describe('The deal as the message is made.') },
      async build(stored, context) {
        const deal = await dealFor(stored.dealId, context)
        return deal ? [{ ...stored, deal }] : []
      },
    },
    people: {
      kind: () => 'OFFER',
      async word({ dealId }, context) {
        const deal = await dealFor(dealId, context)
        if (!deal) return null
        const { mySeat, localiser } = await context.view()
        const { from, to } = deal.offer
        const worded = word(localiser.narrator.seat(mySeat === to ? (from ?? to) : to), deal)
        return worded && { ...worded, lines: [...linesOf(deal), ...(worded.lines ?? [])] }
      },
    },
  })
}

function toAnswer(subject: Text, { id, awaitsMe, expiresAt }: DealView): NoticeText | null {
  return awaitsMe
    ? {
        subject,
        lines: [BINDING],
        answerBy: expiresAt ?? undefined,
        reply: { kind: 'deal', id, choices: ANSWERS },
      }
    : null
}

export const BINDING = {
  en: 'An accepted deal is binding. It is carried out before the next roll of either of you.',
  ru: 'Принятую сделку отменить нельзя. Она исполняется перед ближайшим броском любого из вас.',
}

export const dealProposed = defineDealNotice(
  'deal.proposed',
  'A player proposes a deal to you.',
  (name, deal) => toAnswer({ en: `${name} proposes a deal`, ru: `${name} предлагает сделку` }, deal),
)

export const dealCountered = defineDealNotice(
  'deal.countered',
  'Your deal was answered with another. The message has the new one.',
  (name, deal) =>
    toAnswer({ en: `${name} makes a counter-offer`, ru: `${name} делает встречное предложение` }, deal),
)

export const dealAgreed = defineDealNotice('deal.agreed', 'Your deal was accepted.', (name, { status }) =>
  status === 'AGREED'
    ? { subject: { en: `${name} accepts your deal`, ru: `${name} принимает вашу сделку` }, lines: [BINDING] }
    : null,
)

export const dealRefused = defineDealNotice('deal.refused', 'Your deal was refused.', (name) => ({
  subject: { en: `${name} refuses your deal`, ru: `${name} отклоняет вашу сделку` },
}))

export const dealWithdrawn = defineDealNotice('deal.withdrawn', 'A deal for you was withdrawn.', (name) => ({
  subject: { en: `${name} withdraws a deal`, ru: `${name} отзывает сделку` },
}))

export const dealLapsed = defineDealNotice('deal.lapsed', 'A deal of yours has lapsed.', () => ({
  subject: { en: 'A deal has lapsed', ru: 'Сделка не состоялась' },
}))

export const dealDone = defineDealNotice('deal.done', 'A deal of yours was carried out.', () => ({
  subject: { en: 'A deal is done', ru: 'Сделка исполнена' },
}))
