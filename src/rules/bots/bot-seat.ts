// `makler/client` imports this, so it must not load the titles or zod.
import { type Action, findLegal, type LegalAction } from '../engine/action.js'
import type { BotFile, Player } from './bot-file.js'
import type { DecisionData, DeferredData, LegalActionData, ObservationData } from './observation-data.js'
import { readAction } from './read-action.js'
import { deferred, offerObjection, toObservation } from './to-observation.js'

const MAX_QUOTED_LENGTH = 300

/** A bot failed to decide. The message names it and shows the decision; `cause` is what it threw, if it did. */
export class BotFault extends Error {
  override readonly name = 'BotFault'

  constructor(bot: string, what: string, { title, decision }: ObservationData, options?: ErrorOptions) {
    super(`${bot} ${what}\n${describeDecision(title, decision)}`, options)
  }
}

/** Gives a legal action, or rejects with a `BotFault`. */
export type BotSeat = (data: ObservationData | DeferredData) => Promise<Action>

/** One seat of one game, played by a bot file. Its default export is called at the first decision. */
export function botSeat(name: string, bot: BotFile): BotSeat {
  let player: Player | undefined

  return async (data) => {
    const { outline, whole } = deferred(data)
    let answer: unknown
    try {
      const made: unknown = player ?? (await bot())
      if (typeof made !== 'function') throw new BotFault(name, returnedNoPlayer(made), whole())
      player = made as Player
      answer = await player(toObservation(data))
    } catch (cause) {
      if (cause instanceof BotFault) throw cause
      const hint = player ? '' : `\nIts default export takes no argument, and returns a function: ${EXAMPLE}`
      throw new BotFault(name, `threw ${describeThrown(cause)}${hint}`, whole(), { cause })
    }
    if (answer === undefined || answer === null) {
      throw new BotFault(name, 'returned nothing, where an action was due.', whole())
    }
    try {
      const action = readAction(answer)
      findLegal(legalActionsOf({ outline, whole }), action)
      return action
    } catch (error) {
      throw new BotFault(
        name,
        `played an illegal action, ${quote(answer)}. ${(error as Error).message}`,
        whole(),
      )
    }
  }
}

/** The legal actions as the engine checks them. They come from the data, which the bot has had no way to change. */
function legalActionsOf({ outline, whole }: DeferredData): LegalAction[] {
  return outline.decision.actions.map(({ kind, target, amount, offer }) => ({
    kind,
    target,
    amount,
    offer: offer && { tradable: () => [], objection: (proposed) => offerObjection(whole(), proposed) },
    label: () => ({ ru: kind, en: kind }),
  }))
}

export const EXAMPLE = 'export default () => (observation) => action'

function returnedNoPlayer(made: unknown): string {
  return `has a default export that returned ${quote(made)}. It must return a function: ${EXAMPLE}`
}

/** With the place where it was thrown, as far as the stack tells. */
export function describeThrown(thrown: unknown): string {
  if (!(thrown instanceof Error)) return quote(thrown)
  const place = thrown.stack
    ?.split('\n')
    .find((line) => /^\s+at .*:\d+:\d+\)?$/.test(line) && !/\bnode:/.test(line))
  return `${thrown.name}: ${thrown.message}${place === undefined ? '' : `\n${place}`}`
}

function quote(value: unknown): string {
  let text: string
  try {
    text = JSON.stringify(value) || `a value of type ${typeof value}`
  } catch {
    text = 'a value that is not JSON'
  }
  return text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text
}

function describeDecision(title: string, { seat, kind, prompt, actions }: DecisionData): string {
  return [
    `The decision was "${kind}", for seat ${seat} in ${title}: ${prompt.en}`,
    'Its legal actions were:',
    ...actions.map((action) => `  ${describeAction(action)}`),
  ].join('\n')
}

function describeAction({ kind, target, amount, offer, isDefault, label }: LegalActionData): string {
  const range = amount && ` with an amount from ${amount.min} to ${amount.max} in steps of ${amount.step}`
  const needs = range ?? (offer ? ' with an offer' : '')
  return `${JSON.stringify({ kind, target })}${needs}: ${label.en}${isDefault ? ' (the safe default)' : ''}`
}
