import { randomUUID } from 'node:crypto'
import { z } from 'zod'
import { DAY } from '../../infra/clock.js'
import { defineRate } from '../../infra/limits/quotas.js'
import type { User } from '../../operations/caller.js'
import { dateTime, enumOf, id, object, text } from '../../operations/fields.js'
import { orElse, paragraph } from '../../operations/input.js'
import { type Call, defineOperation } from '../../operations/operation.js'
import { defineRefusal } from '../../operations/refusal.js'
import { livingUser } from '../accounts/blocks.js'
import { admit, seatOf } from '../games/game.js'
import { gameId } from '../games/inputs.js'
import { readRecord } from '../games/read.js'

const MAX_NOTE_LENGTH = 1_000
/** Operators also see what was answered. */
const MESSAGES_AFTER = 10
const REPORTING = defineRate('TOO_MANY_REPORTS', {
  max: 20,
  seconds: DAY,
  of: { en: 'reports', ru: 'жалоб' },
})

const reportingSelf = defineRefusal('INVALID_INPUT', 'CANNOT_REPORT_SELF', {
  en: 'You cannot report yourself.',
  ru: 'Нельзя пожаловаться на самого себя.',
})

const notInGame = defineRefusal('INVALID_INPUT', 'REPORTED_NOT_IN_GAME', {
  en: 'This person has neither a seat nor a message in this game.',
  ru: 'Этот человек в этой партии не играет и ничего не писал.',
})

const notTheirMessage = defineRefusal('INVALID_INPUT', 'NOT_THEIR_MESSAGE', {
  en: 'This person wrote no such message.',
  ru: 'Такого сообщения этот человек не писал.',
})

export const reportKind = enumOf('ReportKind', 'What a report is about.', {
  ABUSE: 'Insults, threats or an offensive name.',
  SPAM: 'Advertising, or a flood of messages or invitations.',
  CHEATING: 'Several accounts, or collusion.',
  STALLING: 'Holding a game up on purpose.',
  OTHER: 'Something else.',
})

export const reportShape = object('Report', 'A complaint to the operators.', {
  id: id('It never changes.'),
  kind: reportKind,
  note: text("In the reporter's words. Plain text, never markup.").nullable(),
  createdAt: dateTime('When it was first made.'),
})

export const reportUser = defineOperation({
  description:
    'Reports a user to the operators, who are shown the chat in question. The user is not told. Until it is resolved, a repeat about the same game and message amends it.',
  scope: 'PLAY',
  route: 'POST /reports',
  rest: { status: 201 },
  input: {
    userId: id('Whom you report.'),
    kind: orElse(reportKind, 'OTHER').describe('`OTHER` by default.'),
    note: orElse(paragraph(MAX_NOTE_LENGTH), '').describe(
      `What happened, in up to ${MAX_NOTE_LENGTH} characters.`,
    ),
    gameId: orElse(gameId, null).describe('The game in which it happened.'),
    messageNumber: orElse(z.int32().min(1), null).describe(
      "Their message in that game's chat. Without it, the chat is shown around their last one.",
    ),
  },
  output: reportShape,
  async run(call, { userId, kind, note, gameId, messageNumber }) {
    const { db, games, clock, user } = call
    const reported = await livingUser(db, userId)
    if (reported.id === user.id) throw reportingSelf()
    if (gameId === null && messageNumber !== null) throw notTheirMessage()
    const lastMessage = gameId === null ? 0 : await endOfExcerpt(call, gameId, reported, messageNumber)
    await games.quotas.spend(REPORTING, user.id)

    const about = { reporterId: user.id, userId: reported.id, gameId, messageNumber }
    const earlier = await db.prisma.report.findFirst({ where: { ...about, status: 'OPEN' } })
    const data = { kind, note: note || (earlier?.note ?? null), lastMessage }
    return earlier
      ? db.prisma.report.update({ where: { id: earlier.id }, data })
      : db.prisma.report.create({ data: { id: randomUUID(), ...about, ...data, createdAt: clock() } })
  },
})

/** The number of the last message to show to operators. A reporter can show only a chat that they may read. */
async function endOfExcerpt(
  { db, games, user }: Call<User>,
  gameId: string,
  reported: User,
  messageNumber: number | null,
): Promise<number> {
  const record = await readRecord(games, gameId)
  admit(record, user)
  const message = await db.prisma.chatMessage.findFirst({
    where: { gameId, userId: reported.id, number: messageNumber ?? undefined },
    orderBy: { number: 'desc' },
    select: { number: true },
  })
  if (message) return Math.min(record.lastMessage, message.number + MESSAGES_AFTER)
  if (messageNumber !== null) throw notTheirMessage()
  if (seatOf(record, reported) === null) throw notInGame()
  return record.lastMessage
}
