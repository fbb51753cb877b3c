import type { Client } from './client.js'

const PAGE = `query ($first: Int, $after: String, $last: Int) {
  feed(first: $first, after: $after, last: $last) {
    nodes { id cursor type body } pageInfo { hasPreviousPage hasNextPage startCursor endCursor }
  }
}`

export const WATCH_FEED = 'subscription ($after: String) { feed(after: $after) { id cursor type body } }'

export const feedPage = (reader: Client, window = {}) => reader.ask(PAGE, window)

/** Every entry after a cursor, or all that are kept. */
export async function wholeFeed(reader: Client, after?: string, first = 100) {
  const { nodes, pageInfo } = await feedPage(reader, { first, after })
  return pageInfo.hasNextPage ? [...nodes, ...(await wholeFeed(reader, pageInfo.endCursor, first))] : nodes
}
