import { z } from 'zod'
import { flag, id } from '../../../operations/fields.js'
import { defineOperation } from '../../../operations/operation.js'
import { defineRefusal } from '../../../operations/refusal.js'
import { audited, operatorOf, reason } from '../audit.js'
import { adminReport, viewReport, WITH_PARTIES } from '../queries/reports.js'

const noSuchReport = defineRefusal('NOT_FOUND', 'NO_SUCH_REPORT', {
  en: 'There is no such report.',
  ru: 'Такой жалобы нет.',
})

const alreadyResolved = defineRefusal('ILLEGAL_ACTION', 'REPORT_ALREADY_RESOLVED', {
  en: 'This report is resolved already.',
  ru: 'Эта жалоба уже рассмотрена.',
})

export const resolveReport = defineOperation({
  description: 'For admins. Takes a report off the queue. It punishes nobody: `suspendUser` does that.',
  scope: 'ADMIN',
  kind: 'mutation',
  input: {
    reportId: id('The report.'),
    upheld: flag('True if you agree with it; false dismisses it.'),
    reason,
  },
  output: adminReport,
  async run(call, { reportId: id, upheld, reason }) {
    const { report } = call.db.prisma
    const found =
      z.guid().safeParse(id).success && (await report.findUnique({ where: { id }, include: WITH_PARTIES }))
    if (!found) throw noSuchReport()
    const data = { status: upheld ? 'UPHELD' : 'DISMISSED', resolvedAt: call.clock() } as const
    const action = {
      action: 'resolveReport',
      subject: found.userId,
      detail: data.status.toLowerCase(),
      reason,
    }
    await audited(call, operatorOf(call.user), action, async () => {
      const { count } = await report.updateMany({ where: { id, status: 'OPEN' }, data })
      if (count === 0) throw alreadyResolved()
    })
    return viewReport(call, (await report.findUnique({ where: { id }, include: WITH_PARTIES })) ?? found)
  },
})
