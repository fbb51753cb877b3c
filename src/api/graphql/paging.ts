import { Refusal } from '../../common/refusal.js'

export const DEFAULT_PAGE = 100
export const LARGEST_PAGE = 500

export interface PageArguments {
  readonly first?: number | null
  readonly after?: string | null
  readonly last?: number | null
  readonly before?: string | null
}

/** Relay's paging over a list numbered from 1 to `total`, in which a cursor is the number itself. */
export function pageOf(
  total: number,
  { first, after, last, before }: PageArguments,
): { from: number; to: number } {
  let from = cursor('after', after, 0) + 1
  let to = Math.min(total, cursor('before', before, Infinity) - 1)
  if (typeof first === 'number' || typeof last !== 'number') {
    to = Math.min(to, from + size('first', first ?? DEFAULT_PAGE) - 1)
  }
  if (typeof last === 'number') from = Math.max(from, to - size('last', last) + 1)
  return { from, to }
}

function cursor(name: string, text: string | null | undefined, fallback: number): number {
  if (typeof text !== 'string') return fallback
  if (/^\d{1,9}$/.test(text)) return Number(text)
  throw new Refusal('INVALID_INPUT', `${name}: this is not a cursor.`)
}

function size(name: string, count: number): number {
  if (count < 0) throw new Refusal('INVALID_INPUT', `${name}: it must not be negative.`)
  if (count > LARGEST_PAGE)
    throw new Refusal('LIMIT_EXCEEDED', `${name}: a page holds at most ${LARGEST_PAGE}.`)
  return count
}
