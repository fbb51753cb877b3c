import type { Reply } from '../../operations/feature.js'
import type { Services } from '../../operations/services.js'

/** The handler that some feature has for this kind of a notice's `reply`. */
export function replyHandler({ games }: Services, kind: string): Reply | undefined {
  return games.features.map(({ replies }) => replies?.[kind]).find((handler) => handler !== undefined)
}
