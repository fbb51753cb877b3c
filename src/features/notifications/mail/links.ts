import { z } from 'zod'
import type { Channel, User } from '../../../infra/database/generated/client.js'
import { defineRefusal } from '../../../operations/refusal.js'
import type { Services } from '../../../operations/services.js'
import { ownerInGoodStanding } from '../../accounts/listeners.js'
import { isSameSignature, sign } from '../signature.js'

export const deadLink = defineRefusal('NOT_FOUND', 'DEAD_MAIL_LINK', {
  en: 'This link is wrong, or no longer good.',
  ru: 'Ссылка неверна или больше не действует.',
})

/** Also the page's name under `/mail/`. A link made for one purpose serves no other. */
export type Purpose = 'confirm' | 'unsubscribe' | 'play' | 'reply'

export interface VerifiedLink {
  readonly channel: Channel
  readonly user: User
  /** What the link is about: a decision's id, a reply's kind and id, or its own expiry time. */
  readonly subject: string
}

export function linkTo(
  site: string,
  channel: Channel,
  purpose: Purpose,
  subject = '',
  more: Record<string, string> = {},
): string {
  const key = `${channel.id}_${subject}_${signature(channel, purpose, subject)}`
  return `${site}/mail/${purpose}?${new URLSearchParams({ ...more, key }).toString()}`
}

export async function verifyLink({ db }: Services, purpose: Purpose, key: string): Promise<VerifiedLink> {
  const [, id = '', subject = '', given = ''] = /^([^_]+)_(.*)_([\da-f]{32})$/.exec(key) ?? []
  const channel =
    z.guid().safeParse(id).success &&
    (await db.prisma.channel.findUnique({ where: { id }, include: { user: true } }))
  if (!channel || !isSameSignature(given, signature(channel, purpose, subject))) throw deadLink()
  const allowed = await db.sql`SELECT FROM channels WHERE id = ${id} AND ${ownerInGoodStanding(db.sql)}`
  if (allowed.count === 0) throw deadLink()
  return { channel, user: channel.user, subject }
}

function signature(channel: Channel, purpose: Purpose, subject: string): string {
  return sign(channel, `${purpose} ${subject}`).toString('hex').slice(0, 32)
}
