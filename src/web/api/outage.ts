import { useSyncExternalStore } from 'react'

const RETRY_MS = 2_000

/** For each request that got no answer, how many outages had ended by then. */
const failures = new WeakMap<Error, number>()
const listeners = new Set<() => void>()
let ended = 0
let isDown = false
let retry: number | undefined

/** `tryAgain` is called after a pause, since the page may have nothing else to ask the server. */
export function noteUnreachable(failure: Error, tryAgain: () => void): void {
  failures.set(failure, ended)
  isDown = true
  clearTimeout(retry)
  retry = setTimeout(tryAgain, RETRY_MS)
}

export function noteReached(): void {
  if (!isDown) return
  isDown = false
  ended++
  clearTimeout(retry)
  for (const listener of listeners) listener()
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

/** Whether an error says that the server could not be reached, and it has answered since. */
export function useIsOutageOver(error: unknown): boolean {
  return useSyncExternalStore(
    subscribe,
    () => error instanceof Error && (failures.get(error) ?? ended) < ended,
  )
}
