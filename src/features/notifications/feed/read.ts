import { WORK } from '../../../operations/budget.js'
import type { User } from '../../../operations/caller.js'
import type { Call } from '../../../operations/operation.js'
import { defineRefusal } from '../../../operations/refusal.js'
import { HIDDEN_FROM_APPS } from '../notices.js'
import { type Cursor, cursorAt, encodeCursor } from './cursor.js'
import { readStoredFeed, type StoredFeed } from './store.js'

const foreignCursor = defineRefusal('INVALID_INPUT', 'FOREIGN_CURSOR', {
  en: "This cursor belongs to another account's feed.",
  ru: 'Этот курсор относится к ленте другой учётной записи.',
})

const cursorExpired = defineRefusal('INVALID_INPUT', 'CURSOR_EXPIRED', {
  en: 'Some entries after this cursor are no longer kept. Read your games as they are now, and go on from a new cursor.',
  ru: 'Часть записей после этого курсора уже не хранится. Прочитайте свои партии заново и продолжайте с нового курсора.',
})

const cursorUnknown = defineRefusal('INVALID_INPUT', 'CURSOR_UNKNOWN', {
  en: 'Your feed has no such place: the server may have been restored from an earlier backup. Read your games as they are now, and go on from a new cursor.',
  ru: 'В вашей ленте нет такого места: возможно, сервер восстановлен из более ранней резервной копии. Прочитайте свои партии заново и продолжайте с нового курсора.',
})

const EMPTY: StoredFeed = { lastNumber: 0, prunedNumber: 0, idAtCursor: null, entries: [] }

export interface FeedEntry {
  readonly id: string
  readonly cursor: string
  readonly type: string
  readonly body: string
}

interface FeedWindow {
  readonly after: Cursor | null
  readonly count: number
  /** Whether to read the latest entries instead of the oldest. */
  readonly fromEnd?: boolean
}

interface FeedPart {
  /** Oldest first. */
  readonly entries: FeedEntry[]
  /** Whether entries were left out, at the end or, with `fromEnd`, at the start. */
  readonly hasMore: boolean
  /** Where to go on from. */
  readonly end: Cursor
}

/** Reads a part of the caller's feed. It refuses a cursor from which it could not go on without a gap. */
export async function readFeed(
  { db, clock, caller, user: { id: userId } }: Call<User>,
  { after, count, fromEnd = false }: FeedWindow,
): Promise<FeedPart> {
  if (after && after.userId !== userId) throw foreignCursor()
  const direction = fromEnd ? -1 : 1
  const now = clock().toISOString()
  const [feed = EMPTY] = await readStoredFeed(db.sql, {
    userId,
    after: after?.number ?? 0,
    count,
    direction,
    now,
  })
  if (after) checkCursor(after, feed)

  const rows = feed.entries.flatMap(({ body, ...row }) => (body === null ? [] : [{ ...row, body }]))
  if (fromEnd) rows.reverse()
  const characters = rows.reduce((sum, { body }) => sum + body.length, 0)
  caller.budget?.spend(rows.length * WORK.feedEntry + characters * WORK.character)

  const latest = fromEnd ? feed.entries[0] : rows.at(-1)
  return {
    entries: rows
      .filter(({ type }) => !caller.grantId || !HIDDEN_FROM_APPS.includes(type))
      .map((row) => ({ ...row, cursor: encodeCursor(cursorAt(userId, row)) })),
    hasMore: feed.entries.length > rows.length,
    end: latest ? cursorAt(userId, latest) : (after ?? cursorAt(userId, { number: feed.prunedNumber })),
  }
}

function checkCursor({ number, check }: Cursor, { lastNumber, prunedNumber, idAtCursor }: StoredFeed): void {
  if (number < prunedNumber) throw cursorExpired()
  if (number > lastNumber || idAtCursor?.endsWith(check) === false) throw cursorUnknown()
}
