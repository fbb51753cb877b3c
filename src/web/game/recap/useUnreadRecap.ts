import { useState } from 'react'
import type { RecapFragment } from '../../generated/graphql'
import { useGameContext } from '../context'
import { useMarkSeen } from './useMarkSeen'
import type { LoadedRecap } from './useRecap'

export interface UnreadRecap {
  recap: RecapFragment
  dismiss: () => void
}

/**
 * The recap stays, across reloads too, until the player dismisses it, replays its moves or makes a move, here or on
 * another device. Only then are its moves marked as seen.
 */
export function useUnreadRecap({ recap, isFetching }: LoadedRecap): UnreadRecap | null {
  const { game, player } = useGameContext()
  const [dismissedSeq, setDismissedSeq] = useState(0)
  const seenSeq = game.seenSeq ?? game.seq
  const isShown = recap !== null && recap.toSeq > Math.max(seenSeq, dismissedSeq, player.lastSeq ?? 0)

  // A move that arrives in front of the player is no news, even if the recap is read again before it is marked.
  const [arrivedSeq, setArrivedSeq] = useState(game.seq)
  if (game.seq > arrivedSeq) {
    setArrivedSeq(game.seq)
    if (!document.hidden && !isShown && !isFetching) setDismissedSeq(game.seq)
  }

  useMarkSeen(game, isShown || isFetching ? seenSeq : game.seq)
  return isShown ? { recap, dismiss: () => setDismissedSeq(recap.toSeq) } : null
}
