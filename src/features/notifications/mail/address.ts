import { createHash } from 'node:crypto'
import { domainToASCII } from 'node:url'
import { z } from 'zod'
import type { Caller } from '../../../operations/caller.js'
import { HOUR } from '../../../infra/clock.js'
import { parseInput } from '../../../operations/input.js'
import { Refusal } from '../../../operations/refusal.js'
import { IN_GOOD_STANDING } from '../audience.js'
import { openChannel } from '../channels/open.js'
import { type Notifications, viewNotifications } from '../channels/view.js'
import type { Courier } from '../courier.js'
import { KINDS } from '../events.js'
import { request } from '../letters/compose.js'
import { HEALTHY } from '../upkeep.js'
import { type Bearer, bearerOf, deadLink } from './links.js'

const CONFIRMATIONS = { of: 'confirmation mails', most: 5, seconds: HOUR }
const CONFIRMATIONS_TO_ONE = { of: 'confirmation mails to one address', most: 3, seconds: HOUR }
const SIGN_INS = { of: 'requests for a sign-in link', most: 20, seconds: HOUR }
const SIGN_INS_TO_ONE = { of: 'sign-in links to one address', most: 5, seconds: HOUR }

/** One spelling for each mailbox, with a domain such as почта.рф in the form that SMTP takes. */
const address = z
  .string()
  .max(320)
  .trim()
  .toLowerCase()
  .transform((text) => text.replace(/(?<=@)[\p{L}\p{N}.-]+$/u, domainToASCII))
  .pipe(z.email({ pattern: z.regexes.html5Email, error: 'must be a mail address' }).max(254))

export const mailAddressInput = z.object({ address })

/** Mails a link to confirm the address, which gets nothing else until then. Repeating this mails another. */
export async function replaceMailAddress(
  courier: Courier,
  userId: string,
  address: string,
): Promise<Notifications> {
  const { db, quotas } = courier
  mustHaveMail(courier)
  const same = await db.prisma.channel.findFirst({ where: { userId, kind: 'MAIL', address } })
  if (!same?.verifiedAt || same.disabledAt) {
    await quotas.spend(CONFIRMATIONS, userId)
    await quotas.spend(CONFIRMATIONS_TO_ONE, tallyKey(address))
    const { id } = same ?? (await openChannel(courier, userId, { kind: 'MAIL', address, verified: false }))
    await db.prisma.channel.updateMany({ where: { id }, data: HEALTHY })
    await request(courier, id, 'mail.confirm')
  }
  return viewNotifications(courier, userId)
}

/** The answer is the same whether or not the address is known, and a worker does the mailing. */
export async function requestSignInLink(courier: Courier, caller: Caller, input: unknown): Promise<void> {
  const { db, quotas } = courier
  const { address } = parseInput(mailAddressInput, input)
  mustHaveMail(courier)
  await quotas.spend(SIGN_INS, caller.address)
  await quotas.spend(SIGN_INS_TO_ONE, tallyKey(address))
  const channels = await db.prisma.channel.findMany({
    where: { kind: 'MAIL', address, verifiedAt: { not: null }, user: IN_GOOD_STANDING },
  })
  for (const { id } of channels) await request(courier, id, 'mail.sign_in')
}

export async function readConfirmation(courier: Courier, key: string): Promise<Bearer> {
  const bearer = await bearerOf(courier, 'confirm', key)
  if (Number(bearer.subject) <= courier.clock().getTime()) throw deadLink()
  return bearer
}

export async function confirmAddress({ db, clock }: Courier, { channel: { id } }: Bearer): Promise<void> {
  await db.prisma.channel.updateMany({ where: { id, verifiedAt: null }, data: { verifiedAt: clock() } })
}

/** The address stays, for signing in. */
export async function unsubscribe({ db }: Courier, { channel: { id } }: Bearer): Promise<void> {
  await db.prisma.channel.updateMany({ where: { id }, data: { muted: [...KINDS] } })
}

function mustHaveMail({ mailer }: Courier): void {
  if (!mailer) throw new Refusal('UNAVAILABLE', 'Mail is unavailable: this server has no SMTP_URL.')
}

/** Counts may be kept in Redis, which has no need of the address itself. */
function tallyKey(address: string): string {
  return createHash('sha256').update(address).digest('base64url')
}
