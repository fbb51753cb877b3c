import type { Action, BotFile } from '../../rules/bots/bot-file.js'
import { BotFault, botSeat } from '../../rules/bots/bot-seat.js'
import type { ObservationData } from '../../rules/bots/observation-data.js'
import type { Session } from './session.js'

const DEFAULT_TIMEOUT_SECONDS = 10

export type Decide = (data: ObservationData) => Promise<Action>

/** A bot's player for one game. If it fails, that is reported, and the answer is the safe default. */
export function deciderFor({ options, warn }: Session, bot: BotFile, gameId: string): Decide {
  const { name = 'The bot', timeoutSeconds = DEFAULT_TIMEOUT_SECONDS } = options
  const seat = botSeat(name, bot)
  return async (data) => {
    let timer: ReturnType<typeof setTimeout> | undefined
    const late = new Promise<never>((_, reject) => {
      const fault = (): BotFault => new BotFault(name, `did not answer in ${timeoutSeconds} s.`, data)
      // A longer delay would overflow, and fire at once.
      timer = setTimeout(() => reject(fault()), Math.min(timeoutSeconds * 1000, 2 ** 31 - 1))
    })
    try {
      return await Promise.race([seat(data), late])
    } catch (fault) {
      warn(`Game ${gameId}: ${(fault as Error).message}\nThe safe default is played.`)
      return safeDefault(data)
    } finally {
      clearTimeout(timer)
    }
  }
}

export function safeDefault({ decision }: ObservationData): Action {
  const action = decision.actions.find(({ isDefault }) => isDefault)
  if (!action) throw new Error(`The decision "${decision.kind}" has no safe default.`)
  return { kind: action.kind, target: action.target }
}
