import type { Channel, User } from '../../../infra/database/generated/client.js'
import type { Services } from '../../../operations/services.js'
import { awaitedDecision, viewFor } from '../../games/notice-context.js'
import { answerDecision } from '../../games/play.js'
import { enqueueFollowUp } from '../messages/follow-up.js'
import { WORDS } from '../messages/words.js'
import { replyHandler } from '../replies.js'
import type { ButtonData } from './button-data.js'
import { actionKey, PLAY, pressableActions } from './telegram-keyboard.js'

export interface Outcome {
  /** Whether the press changed anything. */
  readonly isDone: boolean
  /** What to tell the person who pressed. */
  readonly text: string
}

type Linked = Channel & { readonly user: User }

/** Does what a verified button stands for, if it can still be done, and queues the player's next question. */
export function answerButton(services: Services, channel: Linked, button: ButtonData): Promise<Outcome> {
  return button.kind === PLAY ? play(services, channel, button) : reply(services, channel, button)
}

async function play(services: Services, channel: Linked, { id, key }: ButtonData): Promise<Outcome> {
  const { games } = services
  const { user } = channel
  const words = WORDS[user.language]
  const gameId = id.replace(/\..*/, '')
  const view = viewFor(games, await games.load(gameId), user)
  const decision = view.decisions.find((each) => each.id === id)
  const chosen = decision && pressableActions(decision).find((each) => actionKey(each) === key)
  if (!chosen) {
    // A question gets a new id when a deal or a mortgage is made during it, and then needs new buttons.
    if (awaitedDecision(view)) await enqueueFollowUp(services, channel, { gameId, seq: view.seq })
    return { isDone: false, text: words.decisionClosed }
  }
  const { kind, target } = chosen
  const action = { kind, ...(target !== undefined && { target }) }
  const { game, move } = await answerDecision(games, user, { gameId, decisionId: id, action })
  await enqueueFollowUp(services, channel, { gameId, seq: game.record.seq, moveSeq: move.seq })
  return { isDone: true, text: words.moved }
}

async function reply(services: Services, channel: Linked, { kind, id, key }: ButtonData): Promise<Outcome> {
  const { user } = channel
  const words = WORDS[user.language]
  const handler = replyHandler(services, kind)
  if (!handler) return { isDone: false, text: words.buttonOutdated }
  const before = await handler.read(services, user, id)
  // The last line says how the matter stands.
  if (!before.choices.some((choice) => choice.key === key))
    return { isDone: false, text: `${words.buttonOutdated} ${before.lines.at(-1) ?? ''}` }

  await handler.answer(services, user, id, key)
  const { gameId, lines } = await handler.read(services, user, id)
  await enqueueFollowUp(services, channel, { gameId, seq: (await services.games.load(gameId)).record.seq })
  return { isDone: true, text: lines.at(-1) ?? '' }
}
