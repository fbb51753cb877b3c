import type { z } from 'zod'
import { type Budget, SHARED_WORK } from '../../operations/budget.js'
import { LazyPage, Page } from '../../operations/paging.js'

const ITEMS_AT_ONCE = 10

/** An operation's result as JSON, which counts towards its sender's share of the process. */
export async function replyText(output: z.ZodType, result: unknown, budget: Budget): Promise<string> {
  const value =
    result instanceof LazyPage
      ? await parseInParts(output, await result.read(), budget)
      : output.parse(result)
  const json = JSON.stringify(value)
  budget.share?.addLongPiece(json.length * SHARED_WORK.restCharacter)
  return json
}

/** Putting 500 moves into words takes long enough to delay other requests, so it is done a few at a time. */
async function parseInParts(
  output: z.ZodType,
  { edges, pageInfo }: Page<unknown>,
  budget: Budget,
): Promise<object> {
  const parse = (part: typeof edges): { items: unknown[] } =>
    output.parse(new Page(part, pageInfo)) as { items: unknown[] }
  const page = parse(edges.slice(0, ITEMS_AT_ONCE))
  for (let from = ITEMS_AT_ONCE; from < edges.length; from += ITEMS_AT_ONCE) {
    budget.share?.add(ITEMS_AT_ONCE * SHARED_WORK.restItem)
    await budget.turn()
    page.items.push(...parse(edges.slice(from, from + ITEMS_AT_ONCE)).items)
  }
  return page
}
