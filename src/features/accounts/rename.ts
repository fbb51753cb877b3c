import type { TransactionSql } from 'postgres'
import { DAY } from '../../infra/clock.js'
import { defineRate } from '../../infra/limits/quotas.js'
import { defineOperation } from '../../operations/operation.js'
import { claimName } from './claim-name.js'
import { userName } from './names.js'
import { profileShape, viewProfile } from './profile.js'
import { renameInNotices } from './recall.js'

declare module '../../operations/feature.js' {
  interface Feature {
    /** Called in the transaction that changes a user's name, for whatever caches it. */
    readonly onAccountRenamed?: (tx: TransactionSql, userId: string) => Promise<unknown>
  }
}

const TRIES = defineRate('TOO_MANY_RENAME_TRIES', {
  max: 30,
  seconds: 600,
  of: { en: 'tries of a new name', ru: 'попыток сменить имя' },
})
const RENAMES = defineRate('TOO_MANY_RENAMES', {
  max: 5,
  seconds: DAY,
  of: { en: 'changes of name', ru: 'смен имени' },
})

export const changeName = defineOperation({
  description: 'Changes your name, in past games too. The old one is free for others at once.',
  scope: 'ACCOUNT',
  route: 'PUT /me/name',
  input: { name: userName.describe('As for `register`.') },
  output: profileShape,
  async run(call, { name }) {
    const { db, quotas, accounts } = call
    const { id } = call.user
    const { name: oldName } = await db.prisma.user.findUniqueOrThrow({ where: { id } })
    // A name from before the present checks may be kept.
    if (name === oldName) return viewProfile(call)
    await quotas.spend(TRIES, id)
    await claimName(db.sql, { id, name }, async (tx, { nameKey, nameSkeleton, capitalsSkeleton }) => {
      await quotas.spend(RENAMES, id)
      const { count } = await tx`
        UPDATE users SET name = ${name}, name_key = ${nameKey}, name_skeleton = ${nameSkeleton},
          capitals_skeleton = ${capitalsSkeleton}
        WHERE id = ${id} AND deleted_at IS NULL`
      if (count === 0) return
      for (const { onAccountRenamed } of accounts.features) await onAccountRenamed?.(tx, id)
      await renameInNotices(tx, oldName, name)
    })
    accounts.forget(id)
    return viewProfile(call)
  },
})
