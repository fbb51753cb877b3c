import { useEffect } from 'react'
import { stored, useStored } from '../../api/stored'
import type { DealFragment, DealStatus, LiveGameFragment } from '../../generated/graphql'
import { dealsWith, isLive } from './deals'

/** The live deals that were shown on this device, each with the status that it then had. */
const followed = stored<Record<string, DealStatus>>('deals', {})

/** Deals that await the reader's answer, then those that have moved on since this device showed them. */
export function useDealNews({ deals: { nodes } }: LiveGameFragment): DealFragment[] {
  const shown = useStored(followed)
  // A countered deal is no news in itself: its counter-offer is.
  const changed = nodes.filter(({ id, status }) => (shown[id] ?? status) !== status && status !== 'COUNTERED')
  return [...nodes.filter(({ awaitsMe }) => awaitsMe), ...changed]
}

function markDealsRead(deals: DealFragment[]): void {
  const others = Object.entries(followed.get()).filter(([id]) => !deals.some((deal) => deal.id === id))
  const live = deals.filter(isLive).map(({ id, status }) => [id, status] as const)
  followed.set(Object.fromEntries([...others, ...live]))
}

/** Counts the deals with a rival as read while their conversation is open. */
export function useReadDeals(game: LiveGameFragment, rival: number): void {
  useEffect(() => markDealsRead(dealsWith(game, rival)), [game, rival])
}
