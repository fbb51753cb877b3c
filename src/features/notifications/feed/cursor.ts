import { z } from 'zod'
import { NO_CURSOR } from '../../../operations/paging.js'

/** A place in an account's feed: after the entry with this number. */
export interface Cursor {
  readonly userId: string
  readonly number: number
  /** The end of that entry's id, or empty. A server that is restored from a backup gives later numbers out again. */
  readonly check: string
}

const FORM = /^([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}) (\d{1,9}) ([\da-f]{8}|)$/

export function cursorAt(userId: string, { number, id }: { number: number; id?: string }): Cursor {
  return { userId, number, check: id?.slice(-8) ?? '' }
}

export function encodeCursor({ userId, number, check }: Cursor): string {
  return Buffer.from(`${userId} ${number} ${check}`).toString('base64url')
}

/** Trimmed, since programs keep a cursor in a file. */
export const feedCursor = z
  .string()
  .trim()
  .transform((text, context): Cursor => {
    const [, userId = '', number, check = ''] = FORM.exec(Buffer.from(text, 'base64url').toString()) ?? []
    const cursor = { userId, number: Number(number), check }
    if (encodeCursor(cursor) === text && userId !== '') return cursor
    context.addIssue(NO_CURSOR)
    return z.NEVER
  })
