import { z } from 'zod'
import type { Database } from '../../../infra/database/database.js'
import type { AuditEntry } from '../../../infra/database/generated/client.js'
import { object, type Shown, text, whole } from '../../../operations/fields.js'
import { USER, userShape } from '../../accounts/users.js'
import { GAME_LABEL, gameLabel, labelOf } from './game-label.js'

export const auditSubject = object('AuditSubject', 'What an entry is about.', {
  user: userShape
    .describe("The user, the endpoint's owner, or the person in the seat unless it has changed hands.")
    .nullable(),
  game: gameLabel.describe('The game, if that is the subject.').nullable(),
  endpoint: text(
    '`WEBHOOK` or the kind of a channel, if the subject is an endpoint that still exists.',
  ).nullable(),
  seat: whole('The seat in `detail`.').nullable(),
  seconds: whole('The time in `detail`.').nullable(),
})

type Entry = Pick<AuditEntry, 'subject' | 'detail'>

/** Reads the subjects of a page of entries together, and gives the function that names each. */
export async function readSubjects(
  { prisma }: Database,
  entries: readonly Entry[],
): Promise<(entry: Entry) => Shown<typeof auditSubject>> {
  const where = { id: { in: entries.flatMap(({ subject }) => z.guid().safeParse(subject).data ?? []) } }
  const user = { select: USER }
  const seats = { where: { handedOver: false }, select: { index: true, user } }
  const [users, games, webhooks, channels] = await Promise.all([
    prisma.user.findMany({ where, ...user }),
    prisma.game.findMany({ where, select: { ...GAME_LABEL, seats } }),
    prisma.webhook.findMany({ where, select: { id: true, user } }),
    prisma.channel.findMany({ where, select: { id: true, user, kind: true } }),
  ])
  const endpoints = [...channels, ...webhooks.map((webhook) => ({ ...webhook, kind: 'WEBHOOK' }))]

  return ({ subject, detail }) => {
    const isSubject = ({ id }: { id: string }): boolean => id === subject
    const [game, endpoint] = [games.find(isSubject), endpoints.find(isSubject)]
    const seat = numberIn(detail, /seat (\d+)$/)
    const seated = game?.seats.find(({ index }) => index === seat)
    return {
      user: users.find(isSubject) ?? endpoint?.user ?? seated?.user ?? null,
      game: game ? labelOf(game) : null,
      endpoint: endpoint?.kind ?? null,
      seat,
      seconds: numberIn(detail, /^(\d+) s /),
    }
  }
}

/** A `detail` is stored as it was released, such as `86400 s for seat 0`. */
function numberIn(detail: string | null, pattern: RegExp): number | null {
  const digits = pattern.exec(detail ?? '')?.[1]
  return digits === undefined ? null : Number(digits)
}
