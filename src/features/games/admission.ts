import type { Sql } from '../../infra/database/connect.js'
import type { User } from '../../operations/caller.js'
import { defineRefusal, type Refusal } from '../../operations/refusal.js'
import { isBlockedByAny } from '../accounts/blocks.js'
import { peopleOf } from './game.js'
import type { GameRecord } from './store/game-record.js'

/** It does not say who blocks whom. */
const notWelcome = defineRefusal('FORBIDDEN', 'NOT_WELCOME', {
  en: 'You cannot take a seat in this game.',
  ru: 'Вы не можете занять место в этой партии.',
})

const wasRemoved = defineRefusal('FORBIDDEN', 'REMOVED_BY_HOST', {
  en: 'The host has removed you from this game. Only their invitation lets you back in.',
  ru: 'Хозяин убрал вас из этой партии. Вернуться можно только по его приглашению.',
})

/**
 * Every way to take a seat outside a league goes through here. It reads who blocks the user, and gives the check to run inside the
 * change, where a removal cannot race it.
 */
export async function welcomeCheck(
  sql: Sql,
  before: GameRecord,
  user: User,
): Promise<(record: GameRecord) => void> {
  const isBlocked = await isBlockedByAny(sql, peopleOf(before), user.id)
  return (record) => {
    const refusal = refusalOf(record, user, isBlocked)
    if (refusal) throw refusal
  }
}

/** What `welcomeCheck` would throw now, to tell someone before they try. */
export async function whyUnwelcome(sql: Sql, record: GameRecord, user: User): Promise<Refusal | null> {
  return refusalOf(record, user, await isBlockedByAny(sql, peopleOf(record), user.id))
}

function refusalOf({ removed }: GameRecord, user: User, isBlocked: boolean): Refusal | null {
  if (removed.includes(user.id)) return wasRemoved()
  return isBlocked ? notWelcome() : null
}
