import { setTimeout as sleep } from 'node:timers/promises'
import { MAX_CLAIMED } from './claims.js'

const PAUSE_MS = 200
const PAUSE_AFTER_FAILURE_MS = 2_000
/** Even a loop that is woken all the time waits this long after a batch, so that work gathers; a quarter of it if that was empty. */
const MIN_PAUSE_MS = 20

interface PollOptions {
  readonly pauseMs?: number
  /** Given the function that cuts a pause short. Returns the function that stops calling it. */
  readonly onWork?: (wake: () => void) => (() => void) | undefined
}

/**
 * Runs `takeBatch` over and over: at once if the batch was full, soon if it was not empty, and otherwise after a pause.
 * Returns the function that stops it and waits for the current batch.
 */
export function poll(
  takeBatch: (stopping: AbortSignal) => Promise<number>,
  onError: (error: unknown) => void,
  { pauseMs = PAUSE_MS, onWork }: PollOptions = {},
): () => Promise<void> {
  const stopping = new AbortController()
  const { signal } = stopping
  let wake = (): void => undefined
  const stopWaking = onWork?.(() => wake())

  const running = (async () => {
    while (!signal.aborted) {
      // It is set before the batch, so that work which comes during the batch is not missed.
      const woken = new Promise<void>((resolve) => (wake = resolve))
      try {
        const taken = await takeBatch(signal)
        if (taken >= MAX_CLAIMED) continue
        const timer = setTimeout(wake, taken > 0 ? pauseMs / 4 : pauseMs)
        await Promise.all([woken, sleep(taken > 0 ? MIN_PAUSE_MS : MIN_PAUSE_MS / 4)])
        clearTimeout(timer)
      } catch (error) {
        onError(error)
        await sleep(PAUSE_AFTER_FAILURE_MS, undefined, { signal }).catch(() => undefined)
      }
    }
  })()

  return () => {
    stopping.abort()
    stopWaking?.()
    wake()
    return running
  }
}
