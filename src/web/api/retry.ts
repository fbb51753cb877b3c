import { randomKey } from './random'
import { isTransient } from './request'
import { stored } from './stored'

const RETRY_MS = [500, 1_500, 4_000]
const DOUBLE_TAP_MS = 350

const wait = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms))

/** Sends a request again if its reply is lost. Use it only for requests that are harmless to repeat. */
export async function withRetries<Result>(
  send: () => Promise<Result>,
  [pause, ...later] = RETRY_MS,
): Promise<Result> {
  try {
    return await send()
  } catch (error) {
    if (!isTransient(error) || pause === undefined) throw error
    await wait(pause)
    return withRetries(send, later)
  }
}

const signInKey = stored<string | null>('signInKey', null)

/** For a request that gives a token. Its idempotency key is kept until a reply has come, even across a reload. */
export async function withSignInKey<Result>(
  send: (idempotencyKey: string) => Promise<Result>,
): Promise<Result> {
  const key = signInKey.get() ?? randomKey()
  signInKey.set(key)
  const result = await withRetries(() => send(key))
  signInKey.set(null)
  return result
}

/** Waits until a double tap is over, so that its second tap cannot press a button that the first has brought up. */
export function outlastDoubleTap(): Promise<void> {
  return wait(DOUBLE_TAP_MS)
}
