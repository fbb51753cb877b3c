import type { Seat } from '../../../rules/engine/state.js'

/** A feature's rows that are read and cached with a game's record, so that a change can decide on them. */
export interface Attachment<Row = unknown> {
  /** Its key in `GameRecord.attached`. */
  readonly name: string
  /** A subquery on `games` that gives the rows as a JSON array, or null. Write to them only through `Games.change`. */
  readonly select: string
  /** Whether a change of this row is news to a seat, for subscriptions. */
  concerns(row: Row, seat: Seat): boolean
}

export const ATTACHMENTS: Attachment[] = []

/** Declares an attachment, and gives the function that reads its rows from a record. */
export function defineAttachment<Row>(
  attachment: Attachment<Row>,
): (record: { readonly attached: Attached }) => readonly Row[] {
  ATTACHMENTS.push(attachment)
  return ({ attached }) => (attached[attachment.name] ?? []) as readonly Row[]
}

export type Attached = Readonly<Record<string, readonly unknown[] | null>>

/** Builds `GameRecord.attached` as JSON. */
export function attachedAsJson(): string {
  return `json_build_object(${ATTACHMENTS.map(({ name, select }) => `'${name}', (${select})`).join(', ')})`
}
