import { createHash } from 'node:crypto'
import { domainToASCII } from 'node:url'
import { z } from 'zod'
import { HOUR } from '../../../infra/clock.js'
import { defineRate } from '../../../infra/limits/quotas.js'
import { flag, object } from '../../../operations/fields.js'
import { defineInputFault } from '../../../operations/input-faults.js'
import { orElse } from '../../../operations/input.js'
import { notificationKind } from '../../../operations/notice.js'
import { defineOperation } from '../../../operations/operation.js'
import { defineRefusal } from '../../../operations/refusal.js'
import type { Services } from '../../../operations/services.js'
import { ownerInGoodStanding } from '../../accounts/listeners.js'
import { confirm, passwordAsProof } from '../../accounts/security.js'
import { replaceChannel } from '../channels/replace.js'
import { notificationsShape, viewNotifications } from '../channels/view.js'
import { HEALTHY } from '../failure.js'
import { enqueue } from '../messages/render.js'
import { announcePending } from '../pending.js'
import { deadLink, type VerifiedLink, verifyLink } from './links.js'

const CONFIRMATIONS = defineRate('TOO_MANY_CONFIRMATIONS', {
  max: 5,
  seconds: HOUR,
  of: { en: 'confirmation mails', ru: 'писем с подтверждением' },
})
const CONFIRMATIONS_TO_ONE = defineRate('TOO_MANY_CONFIRMATIONS_TO_MAILBOX', {
  max: 3,
  seconds: HOUR,
  of: { en: 'confirmation mails to one address', ru: 'писем с подтверждением на один адрес' },
})
const SIGN_INS = defineRate('TOO_MANY_MAILED_LINKS', {
  max: 20,
  seconds: HOUR,
  of: { en: 'requests for a sign-in link', ru: 'запросов ссылки для входа' },
})
const SIGN_INS_TO_ONE = defineRate('TOO_MANY_MAILED_LINKS_TO_MAILBOX', {
  max: 5,
  seconds: HOUR,
  of: { en: 'sign-in links to one address', ru: 'ссылок для входа на один адрес' },
})

const NOT_AN_ADDRESS = defineInputFault('NOT_A_MAIL_ADDRESS', {
  en: 'must be a mail address',
  ru: 'должно содержать адрес электронной почты',
})

const mailNotSetUp = defineRefusal('UNAVAILABLE', 'MAIL_NOT_SET_UP', {
  en: 'Mail is unavailable: this server has no SMTP_URL.',
  ru: 'Почта недоступна: на этом сервере не задан SMTP_URL.',
})

/** One spelling for each mailbox, with a domain such as почта.рф in the form that SMTP takes. */
const address = z
  .string()
  .max(320)
  .trim()
  .toLowerCase()
  .transform((text) => text.replace(/(?<=@)[\p{L}\p{N}.-]+$/u, domainToASCII))
  .pipe(z.email({ pattern: z.regexes.html5Email, error: NOT_AN_ADDRESS }).max(254))
  .describe('Letter case and surrounding spaces do not matter.')

const NOT_A_PATH = defineInputFault('NOT_A_PATH', {
  en: 'must be a path on this site, such as /settings',
  ru: 'должно содержать путь на этом сайте, например /settings',
})

/** Only the consent page for apps needs its query. */
const ownPath = z
  .string()
  .max(4_100)
  .regex(/^(?=.{1,200}$)(\/[\w-]+)+$|^\/oauth\/authorize\?[!"$-~]+$/, NOT_A_PATH)

export const signInMethods = defineOperation({
  description: 'Reads which of the optional ways to sign in this server has.',
  scope: 'NONE',
  route: 'GET /sign-in/methods',
  output: object('SignInMethods', 'The ways to sign in that depend on how a server is set up.', {
    mail: flag('Whether `requestSignInLink` can mail a link.'),
  }),
  run: ({ notifications }) => ({ mail: Boolean(notifications.mailer) }),
})

export const setMailAddress = defineOperation({
  description:
    'Replaces your mail address, and mails it a link to confirm it. UNAVAILABLE on a server without mail.',
  scope: 'ACCOUNT',
  route: 'PUT /me/mail-address',
  input: { address, password: passwordAsProof },
  output: notificationsShape,
  async run(call, { address, password }) {
    const { db, quotas } = call
    const userId = call.user.id
    // A link mailed to the address can replace the password, so setting one takes the same proof.
    await confirm(call.accounts, call.caller, password)
    if (!call.notifications.mailer) throw mailNotSetUp()
    const same = await db.prisma.channel.findFirst({ where: { userId, kind: 'MAIL', address } })
    if (!same?.verifiedAt || same.disabledAt) {
      await quotas.spend(CONFIRMATIONS, userId)
      await quotas.spend(CONFIRMATIONS_TO_ONE, quotaKey(address))
      const { id } = same ?? (await replaceChannel(call, userId, { kind: 'MAIL', address, verified: false }))
      await db.prisma.channel.updateMany({ where: { id }, data: HEALTHY })
      await enqueue(call, id, 'mail.confirm')
      // A confirmed address that was switched off is on again from here.
      if (same?.verifiedAt) await announcePending(call, same)
    }
    return viewNotifications(call, userId)
  },
})

export const requestSignInLink = defineOperation({
  description:
    'Mails a sign-in link if an account has confirmed this address. The answer is the same either way.',
  scope: 'OPTIONAL',
  route: 'POST /sign-in/mail',
  input: {
    address,
    next: orElse(ownPath, undefined).describe(
      'The page of the web client that the link leads on to, such as `/games/<id>`.',
    ),
  },
  async run(call, { address, next }) {
    const { db, quotas, caller } = call
    if (!call.notifications.mailer) throw mailNotSetUp()
    await quotas.spend(SIGN_INS, caller.address)
    await quotas.spend(SIGN_INS_TO_ONE, quotaKey(address))
    const channels = await db.sql<{ id: string }[]>`
      SELECT id FROM channels
      WHERE kind = 'MAIL' AND address = ${address} AND verified_at IS NOT NULL AND ${ownerInGoodStanding(db.sql)}`
    for (const { id } of channels) await enqueue(call, id, 'mail.sign_in', { next })
  },
})

export async function readConfirmation(services: Services, key: string): Promise<VerifiedLink> {
  const link = await verifyLink(services, 'confirm', key)
  if (Number(link.subject) <= services.clock().getTime()) throw deadLink()
  return link
}

export async function confirmAddress(services: Services, { channel }: VerifiedLink): Promise<void> {
  const { count } = await services.db.prisma.channel.updateMany({
    where: { id: channel.id, verifiedAt: null },
    data: { verifiedAt: services.clock() },
  })
  if (count > 0) await announcePending(services, channel)
}

/** The address stays, for signing in. */
export async function unsubscribe({ db }: Services, { channel: { id } }: VerifiedLink): Promise<void> {
  await db.prisma.channel.updateMany({ where: { id }, data: { muted: notificationKind.options } })
}

/** Counts may be kept in Redis, which has no need of the address itself. */
function quotaKey(address: string): string {
  return createHash('sha256').update(address).digest('base64url')
}
