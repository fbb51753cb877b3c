import { setTimeout as sleep } from 'node:timers/promises'
import { CLAIMED_AT_ONCE } from '../../features/games/store/claims.js'

const PAUSE_MS = 200
const PAUSE_AFTER_FAILURE_MS = 2_000

/**
 * Runs `takeBatch` over and over: at once if the batch was full, soon if it held anything, and else after a pause.
 * The function that it returns stops it, and waits for the batch in hand.
 */
export function poll(
  takeBatch: (stopping: AbortSignal) => Promise<number>,
  onError: (error: unknown) => void,
  pauseMs = PAUSE_MS,
): () => Promise<void> {
  const stopping = new AbortController()
  const { signal } = stopping
  const pause = (ms: number): Promise<void> => sleep(ms, undefined, { signal }).catch(() => undefined)

  const running = (async () => {
    while (!signal.aborted) {
      try {
        const taken = await takeBatch(signal)
        if (taken < CLAIMED_AT_ONCE) await pause(taken > 0 ? pauseMs / 4 : pauseMs)
      } catch (error) {
        onError(error)
        await pause(PAUSE_AFTER_FAILURE_MS)
      }
    }
  })()

  return () => {
    stopping.abort()
    return running
  }
}
