import type { TypedDocumentString } from '../generated/graphql'
import { language, t } from '../language/language'
import { noteReached, noteUnreachable } from './outage'
import { noteRefusal, session } from './session'

export type Operation<Result, Variables> = TypedDocumentString<Result, Variables>

/** A refusal with the server's code, or `OFFLINE` if no answer came. Its message is in the reader's language. */
export class ApiError extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly reason?: string,
  ) {
    super(message)
  }
}

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof ApiError && codes.includes(error.code)
}

/** Whether the same request may well succeed in a moment. */
export function isTransient(error: unknown): boolean {
  return hasCode(error, 'OFFLINE', 'UNAVAILABLE', 'RATE_LIMITED')
}

interface Reply<Result> {
  data?: Result | null
  errors?: { message: string; extensions?: { code?: string; reason?: string } }[]
}

/** Runs a query or a mutation as the signed-in user, or with the token given. */
export async function request<Result, Variables>(
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
  token = session.get()?.token,
): Promise<Result> {
  const { data, errors } = await post<Result>({ query: operation.toString(), variables }, token)
  const [first] = errors ?? []
  if (data && !first) return data
  noteRefusal(token, first?.extensions?.reason)
  const code = first?.extensions?.code ?? 'UNAVAILABLE'
  throw new ApiError(
    code,
    first?.message ?? t('The server is busy.', 'Сервер занят.'),
    first?.extensions?.reason,
  )
}

async function post<Result>(body: object, token?: string): Promise<Reply<Result>> {
  const headers = {
    'content-type': 'application/json',
    'accept-language': language.get(),
    ...(token && { authorization: `Bearer ${token}` }),
  }
  try {
    const signal = AbortSignal.timeout(20_000)
    const response = await fetch('/graphql', { method: 'POST', headers, body: JSON.stringify(body), signal })
    const reply = (await response.json()) as Reply<Result>
    noteReached()
    return reply
  } catch {
    const failure = new ApiError('OFFLINE', t('The server cannot be reached.', 'Нет связи с сервером.'))
    noteUnreachable(failure, () => void post({ query: '{ __typename }' }).catch(() => undefined))
    throw failure
  }
}
