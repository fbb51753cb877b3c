import { z } from 'zod'
import {
  DEFAULT_PAGE,
  MAX_KEYED_PAGE,
  MAX_PAGE,
  type Page,
  type PageInfo,
  DEFAULT_KEYED_PAGE,
} from '../../../operations/paging.js'
import { flag, list, record } from '../../../rules/engine/fields.js'

export function text(description: string): z.ZodString {
  return z.string().describe(description)
}

export function moment(description: string): z.ZodISODateTime {
  return z.iso.datetime().describe(description)
}

/** A number in a query or a path. */
export function figure(description: string): z.ZodType<number> {
  const fromDigits = (value: unknown): unknown =>
    typeof value === 'string' && /^-?\d+$/.test(value) ? Number(value) : value
  return z.preprocess(fromDigits, z.int32()).describe(description)
}

/** `true` or `false` in a query. */
export function toggle(description: string): z.ZodType<boolean> {
  const fromWord = (value: unknown): unknown =>
    value === 'true' || value === 'false' ? value === 'true' : value
  return z.preprocess(fromWord, z.boolean()).describe(description)
}

export const user = record('User', 'Someone with an account.', {
  id: text('It never changes.'),
  name: text('Unique regardless of case and Unicode form.'),
})

export const keyedQuery = z.strictObject({
  first: figure(`How many: ${DEFAULT_KEYED_PAGE} by default, ${MAX_KEYED_PAGE} at most.`).optional(),
  after: text('Only those after this cursor.').optional(),
})

export const numberedQuery = z.strictObject({
  first: figure(`How many from the start: ${DEFAULT_PAGE} by default, ${MAX_PAGE} at most.`).optional(),
  after: text('Only those after this number.').optional(),
  last: figure('How many from the end.').optional(),
  before: text('Only those before this number.').optional(),
})

export const pageInfo = record('PageInfo', 'Where a page lies in its list.', {
  hasPreviousPage: flag('Whether any come before it.'),
  hasNextPage: flag('Whether any follow it.'),
  startCursor: text('Where it begins.').nullable(),
  endCursor: text('Send as `after` for the next page.').nullable(),
})

export function pageOf<Item extends z.ZodType>(
  name: string,
  item: Item,
): z.ZodObject<{ items: z.ZodArray<Item>; pageInfo: typeof pageInfo }, z.core.$strict> {
  return record(`${name}Page`, 'A part of a list.', { items: list(item, 'The entries.'), pageInfo })
}

export function showPage<Node, Item>(
  { edges, pageInfo }: Page<Node>,
  show: (node: Node) => Item,
): { items: Item[]; pageInfo: PageInfo } {
  return { items: edges.map(({ node }) => show(node)), pageInfo }
}

export const problem = record('Problem', 'Why a request was refused, by RFC 9457. It changed nothing.', {
  type: text('Always `about:blank`.'),
  title: text('The name of the status.'),
  status: z.int().describe('The HTTP status.'),
  detail: text('The cause, for a person.'),
  code: text('The cause, for a program: `ILLEGAL_ACTION`, `STALE_DECISION` and others.'),
})
