import { type Client, createClient } from 'graphql-ws'
import { useEffect, useEffectEvent, useState } from 'react'
import { useLanguage } from '../language/language'
import type { Operation } from './request'
import { useSession } from './session'

const PING_MS = 20_000
const MAX_WAIT_MS = 10_000

interface Listener<Result> {
  onData: (result: Result) => void
  /** Called at every connection, the first included: the moment to read what may have been missed. */
  onConnect?: () => void
}

/** Subscribes while the component is mounted, and keeps reconnecting. `dropped` is true while it is disconnected. */
export function useSubscription<Result, Variables extends Record<string, unknown>>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables> | null,
  listener: Listener<Result>,
): { dropped: boolean } {
  const token = useSession()?.token
  const language = useLanguage()
  const [dropped, setDropped] = useState(false)
  const [attempt, setAttempt] = useState(0)
  const onData = useEffectEvent(listener.onData)
  const onConnect = useEffectEvent(() => listener.onConnect?.())
  const key = variables && JSON.stringify(variables)

  useEffect(() => {
    if (!key) return
    let wanted = true
    let retry: number | undefined
    // graphql-ws reconnects a broken socket, but does not restart a subscription that the server has ended.
    const startOver = (): void => {
      if (!wanted) return
      setDropped(true)
      retry = setTimeout(() => setAttempt(attempt + 1), MAX_WAIT_MS)
    }
    const client = connect({
      'accept-language': language,
      ...(token && { authorization: `Bearer ${token}` }),
    })
    client.on('connected', () => {
      setDropped(false)
      onConnect()
    })
    client.on('closed', () => wanted && setDropped(true))
    client.subscribe<Result>(
      { query: operation.toString(), variables: JSON.parse(key) as Variables },
      {
        next: ({ data }) => data && onData(data),
        error: startOver,
        complete: startOver,
      },
    )
    return () => {
      wanted = false
      clearTimeout(retry)
      void client.dispose()
    }
  }, [operation, key, token, language, attempt])

  return { dropped }
}

function connect(connectionParams: Record<string, string>): Client {
  let silence: number | undefined
  const client = createClient({
    url: `${location.origin.replace(/^http/, 'ws')}/graphql`,
    connectionParams,
    retryAttempts: Infinity,
    shouldRetry: () => true,
    retryWait: (tries) =>
      new Promise((resolve) => setTimeout(resolve, Math.min(500 * 2 ** tries, MAX_WAIT_MS))),
    keepAlive: PING_MS,
    on: {
      // A phone that changes networks leaves a socket that neither answers nor closes.
      ping: (received) => {
        if (!received) silence = setTimeout(() => client.terminate(), PING_MS / 2)
      },
      pong: () => clearTimeout(silence),
    },
  })
  return client
}
