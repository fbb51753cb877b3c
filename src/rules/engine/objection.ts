import type { Phrase, Say, Text } from './text.js'

export type ObjectionParams = Readonly<Record<string, string | number | readonly string[] | undefined>>

/** An objection as plain JSON, which can be stored and worded later by `restoreObjection`. */
export interface StoredObjection {
  /** Stable, like `ITEM_NOT_TRADABLE`. A released reason and its parameters never change. */
  readonly reason: string
  readonly params: ObjectionParams
}

/** Why the rules refuse something. The text is built only when it is read, since bots test offers in loops. */
export interface Objection extends StoredObjection {
  readonly text: Phrase
}

export interface ObjectionKind {
  /** What is refused: a move, the limits of standing orders, or the figures of a new game. */
  readonly subject: 'move' | 'limits' | 'figures'
  readonly create: (params: ObjectionParams) => Objection
}

const kinds = new Map<string, ObjectionKind>()

/** Every objection by its reason. The list is complete once the titles have been imported. */
export const OBJECTIONS: ReadonlyMap<string, ObjectionKind> = kinds

/** Declares an objection with its wording in both languages, and returns the function that creates it. */
export function defineObjection<Params extends ObjectionParams = Record<string, never>>(
  reason: string,
  text: (params: Params, say: Say) => Text,
  subject: ObjectionKind['subject'] = 'move',
): (params: Params) => Objection {
  if (kinds.has(reason)) throw new Error(`The objection ${reason} is declared twice`)
  const create = (params: Params): Objection => ({ reason, params, text: (say) => text(params, say) })
  kinds.set(reason, { subject, create: (params) => create(params as Params) })
  return create
}

/** Undefined for a reason that this version does not know. */
export function restoreObjection({ reason, params }: StoredObjection): Objection | undefined {
  return kinds.get(reason)?.create(params)
}

/** Names things by number or id, where no game is at hand. */
const BY_ID: Say = {
  seat: (seat) => `Seat ${seat}`,
  party: String,
  cell: (cell) => `cell ${cell}`,
  money: String,
  deck: String,
  card: String,
  term: String,
  payment: ({ reason }) => ({ label: { ru: reason, en: reason }, text: { ru: reason, en: reason } }),
  figure: () => 0,
  hasCell: () => true,
  hasTerm: () => false,
}

/** The English text followed by the parameters, for logs and `makler verify`. Players read `text` instead. */
export function describeObjection({ params, text }: Objection): string {
  const details = Object.entries(params).flatMap(([name, value]) =>
    value === undefined ? [] : [`${name}: ${String(value)}`],
  )
  const { en } = text(BY_ID)
  return details.length === 0 ? en : `${en.replace(/\.$/, '')} (${details.join('; ')}).`
}
