import { useEffect } from 'react'
import useSWR, { mutate as mutateAll, type SWRConfiguration, type SWRResponse } from 'swr'
import { useLanguage } from '../language/language'
import { useIsOutageOver } from './outage'
import { type ApiError, isTransient, type Operation, request } from './request'
import { useSession } from './session'

export type Query<Result> = SWRResponse<Result, ApiError>

/**
 * Runs a query, and runs it again when the tab regains focus, the server is back, the language or the user changes,
 * or `mutate()` is called. With null variables it does not run.
 */
export function useQuery<Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables> | null,
  { token, ...options }: SWRConfiguration<Result, ApiError> & { token?: string } = {},
): Query<Result> {
  const signedIn = useSession()
  const language = useLanguage()
  const bearer = token ?? signedIn?.token
  const query = useSWR<Result, ApiError>(
    variables && [operation.toString(), variables, bearer, language],
    () => request(operation, variables as Variables, bearer),
    { shouldRetryOnError: isTransient, errorRetryInterval: 1_000, dedupingInterval: 0, ...options },
  )
  useRetryAfterOutage(query)
  return query
}

/** For a status that changes by itself, or on another device. Polling rests while the tab is hidden. */
export const LIVE = { refreshInterval: 5_000, focusThrottleInterval: 0 }

/** Runs again every query on show that has this name. */
export async function refetch(...names: string[]): Promise<void> {
  await mutateAll(
    (key) => Array.isArray(key) && names.includes(/query (\w+)/.exec(String(key[0]))?.[1] ?? ''),
  )
}

/** Drops the replies that were read in a language, so that a return to it shows no old position of a game. */
export function forgetRepliesIn(language: string): void {
  void mutateAll((key) => Array.isArray(key) && key[3] === language, undefined, { revalidate: false })
}

/** SWR's own retries come ever more seldom, so after a long outage the next could be minutes away. */
export function useRetryAfterOutage<Result>({ error, mutate }: Query<Result>): void {
  const isOver = useIsOutageOver(error)
  useEffect(() => {
    if (isOver) void mutate()
  }, [isOver, mutate])
}
