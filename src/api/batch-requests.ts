import { setImmediate as endOfTurn } from 'node:timers/promises'

let batching: Promise<void> | undefined

/**
 * Waits until all requests that have arrived are read, and resumes them together. They then take turns at each `await`,
 * so each piece of code runs for all of them while it is in the processor's cache.
 */
export function batchRequests(): Promise<void> {
  return (batching ??= endOfTurn().then(() => (batching = undefined)))
}
