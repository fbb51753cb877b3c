import { LRUCache } from 'lru-cache'
import { type DestinationStream, type Logger, pino } from 'pino'
import { isOutage } from '../../infra/database/outage.js'
import type { Settings } from '../settings.js'
import { describeError } from './errors.js'
import { scrubber } from './scrub.js'

export { captureConsole } from './console.js'

const QUIET_MS = 60_000

/** JSON lines that hold no secret, and do not repeat a failure within a minute. */
export function createLog(settings: Settings, destination: DestinationStream = process.stderr): Logger {
  const scrub = scrubber(settings)
  const isFirstReport = repeatFilter()
  return pino(
    {
      level: settings.logLevel,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: {
        err: (error) => describeError(error, scrub),
        reason: (error) => describeError(error, scrub),
      },
      hooks: {
        logMethod([first, second]: unknown[], write) {
          const fields =
            first instanceof Error ? { err: first } : typeof first === 'object' ? { ...first } : {}
          // Given no message, pino would take the error's own, as it is.
          const message = scrub([first, second].find((each) => typeof each === 'string') ?? 'Failed')
          if (!('err' in fields) || isFirstReport(message, fields.err)) write.call(this, fields, message)
        },
      },
    },
    destination,
  )
}

/** Says whether a failure should be logged. All failures of one outage count as one, however long it lasts. */
function repeatFilter(): (message: string, error: unknown) => boolean {
  const told = new LRUCache<string, true>({ max: 1_000, ttl: QUIET_MS })
  return (message, error) => {
    const outage = isOutage(error)
    const key = outage ? 'outage' : `${message} ${error instanceof Error ? error.message : ''}`
    const isNew = !told.has(key)
    if (isNew || outage) told.set(key, true)
    return isNew
  }
}
