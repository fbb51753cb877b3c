import { createHmac } from 'node:crypto'
import type { User } from '../../operations/caller.js'
import { initialOrders } from '../../rules/bots/orders.js'
import { BLANK_MEMORY } from '../../rules/bots/standard-bot.js'
import type { ExpertMemory } from '../../rules/engine/expert.js'
import type { Seat } from '../../rules/engine/state.js'
import type { Language } from '../../rules/engine/text.js'
import type { Title } from '../../rules/engine/title.js'
import type { GameRecord } from './store/game-record.js'
import { BLANK_SEAT, type SeatRecord } from './store/seats.js'

/** A seat as it is taken, by a user or, for null, by the server's bot. A bot account's program makes all its own moves. */
export function newSeat(
  title: Title,
  { preset, clock, options }: Pick<GameRecord, 'preset' | 'clock' | 'options'>,
  index: Seat,
  user: User | null,
): SeatRecord {
  return {
    ...BLANK_SEAT,
    index,
    user,
    orders: initialOrders(title.orders, user ? (user.isBot ? 'MANUAL' : preset) : 'AUTOPILOT', options),
    memory: BLANK_MEMORY,
    bankSeconds: clock.bank?.initialSeconds ?? null,
  }
}

/** A bot's first memory. Its secret is a one-way hash, so it tells nothing of the seed, the dice or the decks. */
export function newBotMemory(seed: string, index: Seat): ExpertMemory {
  return {
    ...BLANK_MEMORY,
    secret: createHmac('sha256', seed).update(`bot:${index}`).digest().readUInt32BE(),
  }
}

export function seatName({ user, index }: SeatRecord, language: Language): string {
  return user?.name ?? `${language === 'ru' ? 'Бот' : 'Bot'} ${index + 1}`
}
