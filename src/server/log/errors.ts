import { sqlStateOf } from '../../infra/database/outage.js'
import type { Scrub } from './scrub.js'

const MAX_CAUSES = 3
const MAX_MESSAGE_LENGTH = 2_000

export interface LoggedError {
  readonly type: string
  readonly message: string
  readonly code?: string
  readonly sqlState?: string
  readonly stack?: string
  readonly cause?: LoggedError
}

/** Built from an allow-list, since clients hang queries, rows and commands on their errors. */
export function describeError(error: unknown, scrub: Scrub, causes = MAX_CAUSES): LoggedError {
  if (!(error instanceof Error)) {
    return { type: typeof error, message: typeof error === 'string' ? scrub(error) : '' }
  }
  const { code } = error as { code?: unknown }
  // A stack begins with the message, whose lines may look like anything.
  const frames = error.stack?.replace(error.message, '').match(/^ {4}at .*/gm)
  return {
    type: error.name,
    message: scrub(withoutValues(error).slice(0, MAX_MESSAGE_LENGTH)),
    code: typeof code === 'string' ? code : undefined,
    sqlState: sqlStateOf(error),
    stack: frames?.map((frame) => frame.trim()).join('\n'),
    cause:
      causes > 0 && error.cause instanceof Error ? describeError(error.cause, scrub, causes - 1) : undefined,
  }
}

/** Some messages quote what they were given, which may be a password as well as anything else. */
function withoutValues(error: Error): string {
  const { name, message, code } = error as Error & { code?: unknown }
  // Prisma prints the whole call with its arguments, and then says what is wrong with it.
  if (name.startsWith('PrismaClient')) {
    const call = /`(\S+\(\))` invocation/.exec(message)?.[1] ?? 'Prisma'
    return `${call}: ${unquoted(message.trim().split('\n').at(-1) ?? '')}`
  }
  if (name === 'ReplyError') return message.replace(/, with args beginning with.*/s, '')
  const isAboutData = /^22...$/.test(sqlStateOf(error) ?? String(code))
  return isAboutData || name === 'SyntaxError' ? unquoted(message) : message
}

function unquoted(message: string): string {
  return message.replace(/".*"/s, '"…"')
}
