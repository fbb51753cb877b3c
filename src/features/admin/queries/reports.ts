import type { Report } from '../../../infra/database/generated/client.js'
import { WORK } from '../../../operations/budget.js'
import { dateTime, enumOf, list, object, type Shown, whole } from '../../../operations/fields.js'
import { orElse } from '../../../operations/input.js'
import { type Call, defineOperation } from '../../../operations/operation.js'
import { keyedPage, keyedPaging, pageOf } from '../../../operations/paging.js'
import { USER, userShape } from '../../accounts/users.js'
import { chatMessage, readMessages } from '../../chat/store.js'
import { reportShape } from '../../safety/reports.js'
import { admin } from '../dashboard.js'
import { GAME_LABEL, gameLabel, labelOf } from './game-label.js'
import { adminUser, USER_SUMMARY } from './users.js'

const EXCERPT_MESSAGES = 30

const reportStatus = enumOf('ReportStatus', 'What has become of a report.', {
  OPEN: 'It waits for an operator.',
  UPHELD: 'An operator agreed with it.',
  DISMISSED: 'An operator found nothing to act on.',
})

export const adminReport = object('AdminReport', 'A report, with the chat in question.', {
  ...reportShape.shape,
  status: reportStatus,
  resolvedAt: dateTime('When an operator resolved it.').nullable(),
  reporter: userShape.describe('Who made it.'),
  user: adminUser.describe('Whom it is about.'),
  upheldReports: whole('How many reports about that user have been upheld.'),
  game: gameLabel.describe('Where it happened.').nullable(),
  messageNumber: whole('The message that the reporter pointed at.').nullable(),
  chat: list(chatMessage, `Up to ${EXCERPT_MESSAGES} messages around the one in question, earliest first.`),
})

export const WITH_PARTIES = {
  reporter: { select: USER },
  user: { select: { ...USER_SUMMARY, _count: { select: { reportedIn: { where: { status: 'UPHELD' } } } } } },
  game: { select: GAME_LABEL },
} as const

type ReportRow = Report & {
  reporter: Shown<typeof userShape>
  user: Shown<typeof adminUser> & { _count: { reportedIn: number } }
  game: Parameters<typeof labelOf>[0] | null
}

export const reports = defineOperation({
  description: 'Reports by players: the open ones oldest first, and the resolved ones newest first.',
  scope: 'NONE',
  parent: admin,
  input: { status: orElse(reportStatus, 'OPEN').describe('`OPEN` by default.'), ...keyedPaging },
  output: pageOf('AdminReport', 'A page of reports.', adminReport),
  run: (call, { status, ...window }) =>
    keyedPage(window, async (take) => {
      const [order, past] = status === 'OPEN' ? (['asc', 'gt'] as const) : (['desc', 'lt'] as const)
      const { after } = window
      const createdAt = new Date(after?.key ?? 0)
      const onward = after && [{ createdAt: { [past]: createdAt } }, { createdAt, id: { [past]: after.id } }]
      const rows = await call.db.prisma.report.findMany({
        where: { status, OR: onward ?? undefined },
        orderBy: [{ createdAt: order }, { id: order }],
        include: WITH_PARTIES,
        take,
      })
      return Promise.all(
        rows.map(async (row) => ({ ...(await viewReport(call, row)), key: row.createdAt.getTime() })),
      )
    }),
})

export const openReports = defineOperation({
  description: 'How many reports wait for an operator.',
  scope: 'NONE',
  parent: admin,
  output: whole('How many.'),
  run: ({ db }) => db.prisma.report.count({ where: { status: 'OPEN' } }),
})

export async function viewReport({ db, caller }: Call, row: ReportRow): Promise<Shown<typeof adminReport>> {
  const { gameId, lastMessage: last } = row
  const count = Math.min(last, EXCERPT_MESSAGES)
  caller.budget?.spend(count * WORK.chatMessage)
  return {
    ...row,
    upheldReports: row.user._count.reportedIn,
    game: row.game && labelOf(row.game),
    chat: gameId === null ? [] : await readMessages(db.sql, { gameId, first: last - count + 1, last }),
  }
}
