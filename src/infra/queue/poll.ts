import { setTimeout as sleep } from 'node:timers/promises'
import { MAX_CLAIMED } from './claims.js'

const PAUSE_MS = 200
const PAUSE_AFTER_FAILURE_MS = 2_000

/**
 * Runs `takeBatch` over and over: at once if the batch was full, soon if it was not empty, and otherwise after a pause.
 * Returns the function that stops it and waits for the current batch.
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
        if (taken < MAX_CLAIMED) await pause(taken > 0 ? pauseMs / 4 : pauseMs)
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
