import { DAY, secondsAfter } from '../../infra/clock.js'
import { MAX_CLAIMED } from '../../infra/queue/claims.js'
import type { PeriodicJob } from '../../infra/queue/definitions.js'
import type { Services } from '../../operations/services.js'
import { switchOffWebhooks } from './revoke.js'

const EXPIRED = 'The token that set it up has expired.'
/** For so long an expired token is listed, and its holder is told why it is refused. */
const KEPT_SECONDS = 30 * DAY

/** Switches off the webhooks that programs' expired tokens set up, and later deletes those tokens. */
export const expiredTokens: PeriodicJob<Services> = {
  kind: 'periodic',
  name: 'expired-tokens',
  everySeconds: 60,
  optional: true,
  async run({ db: { prisma }, clock }) {
    const now = clock()
    const expiredBy = (moment: Date) => ({ grantId: null, expiresAt: { lte: moment } }) as const
    const stillOn = { disabledAt: null, token: expiredBy(now) }
    const webhooks = await prisma.webhook.findMany({
      where: stillOn,
      select: { id: true },
      take: MAX_CLAIMED,
    })
    if (webhooks.length > 0) {
      const where = { id: { in: webhooks.map(({ id }) => id) }, token: expiredBy(now) }
      await prisma.$transaction((tx) => switchOffWebhooks(tx, where, EXPIRED, now))
    }
    await prisma.token.deleteMany({
      where: { ...expiredBy(secondsAfter(now, -KEPT_SECONDS)), webhooks: { none: { disabledAt: null } } },
    })
    return webhooks.length
  },
}
