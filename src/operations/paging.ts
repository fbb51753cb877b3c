import { z } from 'zod'
import { orElse } from './input.js'
import { Refusal } from './refusal.js'

export const MAX_PAGE = 500
/** Games and players weigh more than moves, so fewer go to a page. */
export const DEFAULT_KEYED_PAGE = 20
export const MAX_KEYED_PAGE = 100
export const DEFAULT_PAGE = 100

/** A part of a list, and where it lies in the list. */
export interface Page<Node> {
  readonly edges: readonly { readonly cursor: string; readonly node: Node }[]
  readonly pageInfo: PageInfo
}

/** A page whose entries are read only if they are wanted, and then once. */
export interface LazyPage<Node> {
  readonly edges: () => Promise<Page<Node>['edges']>
  readonly pageInfo: PageInfo
}

export interface PageInfo {
  readonly hasPreviousPage: boolean
  readonly hasNextPage: boolean
  readonly startCursor: string | null
  readonly endCursor: string | null
}

/** An entry's place in a list that is sorted by a number, with an id to break ties. */
export interface Keyset {
  readonly key: number
  readonly id: string
}

export interface KeyedWindow {
  readonly first: number
  readonly after: Keyset | null
}

const NO_CURSOR = 'this is not a cursor'
/** Any key within this is also a moment that PostgreSQL can read. */
const MAX_KEY = 1e13
const keyset = z.object({ key: z.coerce.number().min(-MAX_KEY).max(MAX_KEY), id: z.guid() })

const keyedCursor = z.string().transform((cursor, context) => {
  const [key, id] = Buffer.from(cursor, 'base64url').toString().split(' ')
  const place = keyset.safeParse({ key, id }).data
  if (!place) context.addIssue(NO_CURSOR)
  return place ?? z.NEVER
})

/** The fields of an input that asks for a page of a sorted list. */
export const keyedPaging = {
  first: orElse(z.int().min(0), DEFAULT_KEYED_PAGE),
  after: orElse(keyedCursor, null),
}

/** `read` gives up to `limit` entries in order. It is asked for one too many, which tells if more follow. */
export async function keyedPage<Row extends Keyset>(
  { first, after }: KeyedWindow,
  read: (limit: number) => Promise<readonly Row[]>,
): Promise<Page<Row>> {
  const rows = await read(within(MAX_KEYED_PAGE, 'first', first) + 1)
  const edges = rows
    .slice(0, first)
    .map((node) => ({ cursor: Buffer.from(`${node.key} ${node.id}`).toString('base64url'), node }))
  const pageInfo = {
    hasPreviousPage: after !== null,
    hasNextPage: rows.length > first,
    startCursor: edges.at(0)?.cursor ?? null,
    endCursor: edges.at(-1)?.cursor ?? null,
  }
  return { edges, pageInfo }
}

const numberedCursor = z
  .string()
  .regex(/^\d{1,9}$/, NO_CURSOR)
  .transform(Number)

/** The fields of an input that asks for a page of a list numbered from 1, where a cursor is the number. */
export const numberedPaging = {
  first: orElse(z.int().min(0), null),
  after: orElse(numberedCursor, null),
  last: orElse(z.int().min(0), null),
  before: orElse(numberedCursor, null),
}

export type NumberedWindow = Readonly<Record<keyof typeof numberedPaging, number | null>>

export interface NumberedList<Node> {
  readonly total: number
  /** Gives the entries numbered `from` to `to`. */
  read(from: number, to: number): Promise<readonly Node[]>
  /** For a list from which entries may have been deleted. */
  numberOf?(node: Node): number
}

export async function numberedPage<Node>(
  window: NumberedWindow,
  list: NumberedList<Node>,
): Promise<Page<Node>> {
  return readPage(lazyNumberedPage(window, list))
}

export async function readPage<Node>({ edges, pageInfo }: LazyPage<Node>): Promise<Page<Node>> {
  return { edges: await edges(), pageInfo }
}

export function lazyNumberedPage<Node>(
  { first, after, last, before }: NumberedWindow,
  list: NumberedList<Node>,
): LazyPage<Node> {
  let from = (after ?? 0) + 1
  let to = Math.min(list.total, (before ?? Infinity) - 1)
  if (first !== null || last === null) {
    to = Math.min(to, from + within(MAX_PAGE, 'first', first ?? DEFAULT_PAGE) - 1)
  }
  if (last !== null) from = Math.max(from, to - within(MAX_PAGE, 'last', last) + 1)

  const empty = from > to
  const readEdges = async (): Promise<Page<Node>['edges']> => {
    const nodes = empty ? [] : await list.read(from, to)
    return nodes.map((node, index) => ({ cursor: String(list.numberOf?.(node) ?? from + index), node }))
  }
  let edges: ReturnType<typeof readEdges> | undefined
  return {
    edges: () => (edges ??= readEdges()),
    pageInfo: {
      hasPreviousPage: from > 1,
      hasNextPage: to < list.total,
      startCursor: empty ? null : String(from),
      endCursor: empty ? null : String(to),
    },
  }
}

function within(largest: number, name: string, count: number): number {
  if (count > largest) throw new Refusal('LIMIT_EXCEEDED', `${name}: a page holds at most ${largest}.`)
  return count
}
