import type { User } from '../../operations/caller.js'
import { defineRefusal } from '../../operations/refusal.js'
import { admitPlayer, hasStandIn, requireOrganiser } from '../games/game.js'
import type { GameRecord } from '../games/store/game-record.js'

const notTheHost = defineRefusal('FORBIDDEN', 'NOT_THE_HOST', {
  en: 'Only the host, who is the first person seated, may do this.',
  ru: 'Это может сделать только хозяин партии: тот, кто сел за стол первым.',
})

/** An organiser hosts their table. The seat of a deleted or suspended account has a stand-in, who cannot host. */
export function requireHost(record: GameRecord, user: User): void {
  if (record.organiserId !== null) return requireOrganiser(record, user)
  if (!record.seats.slice(0, admitPlayer(record, user)).every(hasStandIn)) throw notTheHost()
}
