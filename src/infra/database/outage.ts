const OUTAGE_CODES = new RegExp(
  `^(${[
    // Network errors.
    'ECONN(REFUSED|RESET|ABORTED)|EPIPE|ETIMEDOUT|E(HOST|NET)UNREACH|ENOTFOUND|EAI_AGAIN',
    // Errors of the `postgres` client.
    'CONNECTION_(CLOSED|DESTROYED|ENDED)|CONNECT_TIMEOUT',
    // PostgreSQL's errors: a broken connection, a server that is stopping or starting, full, or has become a standby.
    '0800[0-7]|57P0[1-3]|53300|25006',
    // A statement, or an idle transaction, ran out of time.
    '57014|25P03',
    // PostgreSQL's disk is full, or it ended a session that was idle for too long.
    '53100|25P03|57P05',
    // Prisma's errors: the server is unreachable, silent or has disconnected, or no connection was free in time.
    'P100[128]|P1017|P2024|P2037',
    // Errors of Prisma's driver adapter, which are all that a raw query or a commit reports.
    'DatabaseNotReachable|ConnectionClosed|SocketTimeout|TooManyConnections',
  ].join('|')})$`,
)

/** `pg` gives these errors no code, and Prisma passes them on as they are. */
const OUTAGE_MESSAGES =
  /^Connection terminated|^timeout (expired|exceeded when trying to connect)|^Client has encountered a connection error|Unable to start a transaction in the given time/

interface DriverCause {
  readonly kind?: string
  readonly originalCode?: string
}

interface Failed extends Error {
  readonly code?: unknown
  readonly syscall?: string
  readonly meta?: { driverAdapterError?: { cause?: DriverCause } }
  readonly cause?: DriverCause
}

/** Whether an error means only that a server could not be reached or could not write, so that a retry may succeed. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false
  const { code, syscall, message } = error as Failed
  // A server that stops takes its Unix socket with it.
  if (code === 'ENOENT') return syscall === 'connect'
  const codes = [code, sqlStateOf(error), driverCauseOf(error)?.kind].map(String)
  return codes.some((each) => OUTAGE_CODES.test(each)) || OUTAGE_MESSAGES.test(message)
}

/** PostgreSQL's own code for an error that Prisma has wrapped. */
export function sqlStateOf(error: Error): string | undefined {
  return driverCauseOf(error)?.originalCode
}

function driverCauseOf(error: Error): DriverCause | undefined {
  const { meta, cause } = error as Failed
  return meta?.driverAdapterError?.cause ?? cause
}
