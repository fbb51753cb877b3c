import { z } from 'zod'
import { flag, inRest, list, object, text } from './fields.js'
import { defineInputFault } from './input-faults.js'
import { orElse } from './input.js'
import { defineRefusal } from './refusal.js'

export const MAX_PAGE = 500
/** Games and players weigh more than moves, so fewer go to a page. */
export const DEFAULT_KEYED_PAGE = 20
export const MAX_KEYED_PAGE = 100
export const DEFAULT_PAGE = 100

const pageInfo = object('PageInfo', 'Where a page lies in its list.', {
  hasPreviousPage: flag('Whether any come before it.'),
  hasNextPage: flag('Whether any follow it.'),
  startCursor: text('Where it begins.').nullable(),
  endCursor: text('Where it ends. Send it as `after` for the next page.').nullable(),
})

export type PageInfo = z.output<typeof pageInfo>

/** A part of a list, and where it lies in the list. */
export class Page<Node> {
  constructor(
    readonly edges: readonly { readonly cursor: string; readonly node: Node }[],
    readonly pageInfo: PageInfo,
  ) {}

  get nodes(): Node[] {
    return this.edges.map(({ node }) => node)
  }
}

/** A page whose entries are read only if they are wanted, and then once. */
export class LazyPage<Node> {
  #edges: Promise<Page<Node>['edges']> | undefined

  constructor(
    private readonly readEdges: () => Promise<Page<Node>['edges']>,
    readonly pageInfo: PageInfo,
  ) {}

  get edges(): Promise<Page<Node>['edges']> {
    return (this.#edges ??= this.readEdges())
  }

  get nodes(): Promise<Node[]> {
    return this.read().then(({ nodes }) => nodes)
  }

  async read(): Promise<Page<Node>> {
    return new Page(await this.edges, this.pageInfo)
  }
}

/** A Relay connection, as GraphQL serves a page. */
export function connectionOf(
  name: string,
  description: string,
  node: z.ZodType,
  more: z.ZodRawShape = {},
): z.ZodType {
  const edge = object(`${name}Edge`, 'An entry of a list, with its cursor.', {
    cursor: text('Its place in the list.'),
    node: node.describe('The entry.'),
  })
  return object(`${name}Connection`, description, {
    edges: list(edge, 'The entries with their cursors.'),
    nodes: list(node, 'The entries alone.'),
    pageInfo,
    ...more,
  })
}

/** A page as REST serves it. */
export function restPageOf(
  name: string,
  description: string,
  item: z.ZodType,
  more: z.ZodRawShape = {},
): z.ZodType {
  return object(`${name}Page`, description, { items: list(item, 'The entries.'), pageInfo, ...more })
}

/** The output of an operation that returns a `Page`. */
export function pageOf<Node extends z.ZodType>(
  name: string,
  description: string,
  node: Node,
  inConnection?: z.ZodRawShape,
): z.ZodType<unknown, Page<z.input<Node>> | LazyPage<z.input<Node>>> {
  return inRest(
    connectionOf(name, description, node, inConnection),
    restPageOf(name, description, node),
    ({ nodes, pageInfo }: Page<z.input<Node>>) => ({ items: nodes, pageInfo }),
  )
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

export const NO_CURSOR = defineInputFault('NOT_A_CURSOR', {
  en: 'is not a cursor of this list',
  ru: 'не содержит курсора этого списка',
})

const pageTooLarge = defineRefusal<{ field: string; max: number }>(
  'LIMIT_EXCEEDED',
  'PAGE_TOO_LARGE',
  ({ max }) => ({
    en: `A page holds at most ${max} entries.`,
    ru: `Записей на странице может быть не больше ${max}.`,
  }),
)

const count = z.int32().min(0)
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
  first: orElse(count, DEFAULT_KEYED_PAGE).describe(
    `How many: ${DEFAULT_KEYED_PAGE} by default, ${MAX_KEYED_PAGE} at most.`,
  ),
  after: orElse(keyedCursor, null).describe('Only those after this cursor.'),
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
  return new Page(edges, {
    hasPreviousPage: after !== null,
    hasNextPage: rows.length > first,
    startCursor: edges.at(0)?.cursor ?? null,
    endCursor: edges.at(-1)?.cursor ?? null,
  })
}

const numberedCursor = z
  .string()
  .regex(/^\d{1,9}$/, NO_CURSOR)
  .transform(Number)

/** The fields of an input that asks for a page of a list numbered from 1, where a cursor is the number. */
export const numberedPaging = {
  first: orElse(count, null).describe(
    `How many from the start: ${DEFAULT_PAGE} by default, ${MAX_PAGE} at most.`,
  ),
  after: orElse(numberedCursor, null).describe('Only those after this cursor.'),
  last: orElse(count, null).describe('How many from the end.'),
  before: orElse(numberedCursor, null).describe('Only those before this cursor.'),
}

export type NumberedWindow = Readonly<Record<keyof typeof numberedPaging, number | null>>

export interface NumberedList<Node> {
  readonly total: number
  /** Gives the entries numbered `from` to `to`. */
  read(from: number, to: number): Promise<readonly Node[]>
  /** For a list from which entries may have been deleted. */
  numberOf?(node: Node): number
}

export function numberedPage<Node>(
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
  return new LazyPage(readEdges, {
    hasPreviousPage: from > 1,
    hasNextPage: to < list.total,
    startCursor: empty ? null : String(from),
    endCursor: empty ? null : String(to),
  })
}

/** Refuses a page that is too large. */
export function within(max: number, field: string, count: number): number {
  if (count > max) throw pageTooLarge({ field, max })
  return count
}
