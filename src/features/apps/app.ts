import { z } from 'zod'
import type { Database } from '../../infra/database/database.js'
import type { App, User } from '../../infra/database/generated/client.js'
import { id, object, type Shown, text } from '../../operations/fields.js'
import { userShape } from '../accounts/users.js'

export type OwnedApp = App & { owner: User }

export const clientId = id("The app's `client_id`. It is no secret.")

export const appSummaryShape = object('AppSummary', 'An app, as its users see it.', {
  clientId,
  name: text('What its owner calls it. Nobody checks it, and it need not be unique.'),
  owner: userShape.describe('Who registered it.'),
})

export function summarise({ id, name, owner }: OwnedApp): Shown<typeof appSummaryShape> {
  return { clientId: id, name, owner }
}

export async function findApp({ prisma }: Database, id: string | undefined): Promise<OwnedApp | null> {
  return z.guid().safeParse(id).success
    ? prisma.app.findUnique({ where: { id }, include: { owner: true } })
    : null
}
