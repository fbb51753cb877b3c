import { z } from 'zod'
import type { Database } from '../../infra/database/database.js'
import type { App } from '../../infra/database/generated/client.js'
import type { User } from '../../operations/caller.js'
import { defineRefusal } from '../../operations/refusal.js'

const noSuchApp = defineRefusal('NOT_FOUND', 'NO_SUCH_APP', {
  en: 'You have registered no such app.',
  ru: 'Вы не регистрировали такого приложения.',
})

/** Here because both `apps` and `notifications` need it. */
export async function requireOwnApp({ prisma }: Database, owner: User, id: string): Promise<App> {
  const app =
    z.guid().safeParse(id).success && (await prisma.app.findUnique({ where: { id, ownerId: owner.id } }))
  if (!app) throw noSuchApp()
  return app
}
