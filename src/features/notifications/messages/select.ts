import { secondsAfter } from '../../../infra/clock.js'
import type { Channel, Notification, Schedule, User } from '../../../infra/database/generated/client.js'
import type { Services } from '../../../operations/services.js'
import { isHiddenNow } from '../../games/notice-context.js'
import { DeliveryFailure } from '../failure.js'
import { reportFailure } from '../report-failure.js'
import { kindOf, readNotice } from '../stored-notice.js'
import type { RenderedText } from './message.js'
import { render } from './render.js'
import { leavesTimeToAnswer, releaseAt } from './timing.js'

export type Addressee = Channel & { readonly user: User & { readonly schedule: Schedule | null } }

export interface Ready {
  readonly notification: Notification
  readonly rendered: RenderedText
}

/**
 * Picks the due notifications for the next message: one that goes alone, or else the day's digest with the most urgent
 * game first. Those that are no longer needed are dropped, and those that must wait are postponed.
 */
export async function nextToSend(
  services: Services,
  channel: Addressee,
  notifications: readonly Notification[],
): Promise<Ready[]> {
  const { notification: table } = services.db.prisma
  const { user } = channel
  const digest: Ready[] = []
  for (const notification of notifications) {
    const where = { id: notification.id }
    const rendered = isWanted(channel, notification) ? await tryRender(services, channel, notification) : null
    if (rendered === null) await table.deleteMany({ where })
    if (!rendered) continue
    if (kindOf(notification) === null) return [{ notification, rendered }]

    const now = services.clock()
    const { people, data } = readNotice(notification)
    const since = secondsAfter(notification.createdAt, people?.delaySeconds?.(data) ?? 0)
    const wanted = releaseAt({ ...user.schedule, timeZone: user.timeZone }, since, now)
    const canWait = (until: Date): boolean =>
      until <= now || leavesTimeToAnswer(notification.createdAt, until, rendered.deadline)
    // An urgent message skips quiet hours and the digest, but keeps its own short delay if there is time for that.
    const dueAt = [wanted, since].find(canWait) ?? now
    if (dueAt > now) await table.updateMany({ where, data: { dueAt } })
    else if (wanted > now || !user.schedule?.digestAt) return [{ notification, rendered }]
    else digest.push({ notification, rendered })
  }
  return byUrgency(digest)
}

function isWanted({ muted, user }: Addressee, notification: Notification): boolean {
  const kind = kindOf(notification)
  return !user.deletedAt && (kind === null || !muted.includes(kind))
}

/** Undefined if rendering failed. That notification alone is then postponed, so that a broken game blocks no other. */
async function tryRender(
  services: Services,
  channel: Addressee,
  notification: Notification,
): Promise<RenderedText | null | undefined> {
  try {
    return await render(services, channel, channel.user, notification)
  } catch (err) {
    if (isHiddenNow(err)) return null
    services.log.error({ err }, 'A notification could not be rendered')
    await scheduleRetry(
      services,
      channel,
      [notification],
      new DeliveryFailure('The server could not word this message.', { isOperatorFault: true }),
    )
    return undefined
  }
}

/** Reports a failed message and sets its next attempt. The notifications of a digest are retried together. */
export async function scheduleRetry(
  services: Services,
  channel: Channel,
  notifications: readonly Notification[],
  failure: DeliveryFailure,
): Promise<void> {
  const earlier = Math.min(...notifications.map(({ attempts }) => attempts))
  const dueAt = failure.retryAt(services.clock(), earlier)
  reportFailure(services, failure, {
    channel: channel.kind,
    endpointId: channel.id,
    attempt: earlier + 1,
    retryAt: dueAt,
  })
  await services.db.prisma.notification.updateMany({
    where: { id: { in: notifications.map(({ id }) => id) } },
    data: { dueAt, attempts: { increment: 1 }, lastFailure: failure.message },
  })
}

function byUrgency(digest: readonly Ready[]): Ready[] {
  const deadlines = new Map(
    digest.flatMap(({ rendered }) =>
      rendered.decision?.deadline ? [[rendered.gameId, rendered.decision.deadline]] : [],
    ),
  )
  const urgency = ({ rendered }: Ready): number =>
    deadlines.get(rendered.gameId)?.getTime() ?? Number.MAX_SAFE_INTEGER
  return digest.toSorted(
    (a, b) => urgency(a) - urgency(b) || (a.rendered.gameId ?? '').localeCompare(b.rendered.gameId ?? ''),
  )
}
