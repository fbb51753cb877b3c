import useSWR, { type SWRConfiguration, type SWRResponse } from 'swr'
import { useLanguage } from '../language/language'
import { type ApiError, isTransient, type Operation, request } from './request'
import { useSession } from './session'

export type Query<Result> = SWRResponse<Result, ApiError>

/**
 * Runs a query, and runs it again when the tab regains focus, the network returns, the language or the user changes,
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
  return useSWR<Result, ApiError>(
    variables && [operation.toString(), variables, bearer, language],
    () => request(operation, variables as Variables, bearer),
    { shouldRetryOnError: isTransient, errorRetryInterval: 1_000, dedupingInterval: 0, ...options },
  )
}
