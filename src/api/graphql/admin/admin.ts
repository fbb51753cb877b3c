import { operatorOf } from '../../../features/admin/audit.js'
import type { Builder } from '../builder.js'
import type { Enums } from '../types/enums.js'
import { addAuditLog } from './audit.js'
import { addAdminGames } from './games.js'
import { addQueues } from './queues.js'
import { addStatistics } from './statistics.js'
import { addAdminUsers } from './users.js'

export function addAdmin(builder: Builder, enums: Enums): void {
  builder.objectType('Admin', {
    description: 'The dashboard. It shows no secret of any game.',
  })
  builder.queryField('admin', (t) =>
    t.field({
      type: 'Admin',
      nullable: true,
      description: "FORBIDDEN unless the token is an admin's.",
      resolve: async (_, __, context) => operatorOf(await context.caller()),
    }),
  )
  addStatistics(builder, enums)
  addAdminGames(builder, enums)
  addAdminUsers(builder)
  addQueues(builder)
  addAuditLog(builder)
}
