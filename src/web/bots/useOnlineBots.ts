import { useQuery } from '../api/useQuery'
import { graphql } from '../generated'
import type { OnlineBotsQuery } from '../generated/graphql'
import { usePaging } from '../ui/Pager'

const ONLINE_BOTS = graphql(`
  query OnlineBots($after: String) {
    onlineBots(first: 8, after: $after) {
      nodes {
        id
        name
        isBot
      }
      pageInfo {
        ...Onward
      }
    }
  }
`)

type Page = OnlineBotsQuery['onlineBots']

export type OnlineBot = Page['nodes'][number]

export interface OnlineBots extends Page {
  paging: ReturnType<typeof usePaging>
}

/** Null while there is none, so that a server without bot accounts shows nothing about them. */
export function useOnlineBots(): OnlineBots | null {
  const paging = usePaging()
  const { data } = useQuery(
    ONLINE_BOTS,
    { after: paging.after },
    { refreshInterval: 15_000, keepPreviousData: true },
  )
  return data && (data.onlineBots.nodes.length > 0 || paging.after) ? { ...data.onlineBots, paging } : null
}
