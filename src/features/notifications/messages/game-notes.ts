import type { User } from '../../../infra/database/generated/client.js'
import type { Services } from '../../../operations/services.js'
import { type Game, isInvited, seatOf } from '../../games/game.js'
import type { GameView } from '../../games/views/game.js'
import type { Facts } from '../events.js'
import { openDecision, viewFor } from '../recipient-view.js'
import type { RenderedText } from './message.js'
import { describeMoves, recapOf } from './recap.js'
import { localMoment, WORDS } from './words.js'

/** Words a notice about a game as things stand now, from the reader's own view. Null if its question has closed. */
export async function gameNote(
  services: Services,
  user: User,
  type: string,
  gameId: string,
  facts: Facts,
): Promise<RenderedText | null> {
  const game = await services.games.load(gameId)
  const others = game.record.seats.flatMap((seat) =>
    seat.user && seat.user.id !== user.id ? seat.user.name : [],
  )
  const name = game.title.name[user.language] + (others.length > 0 ? ` (${others.join(', ')})` : '')
  const link = { label: WORDS[user.language].openGame, url: `${services.notifications.site}/games/${gameId}` }
  const rendered =
    type === 'game.invited'
      ? invitation(user, game, link.url, facts)
      : await news(services, user, game, type, facts)
  return rendered && { link, ...rendered, subject: `${rendered.subject}: ${name}`, gameId }
}

/** The invite code is for the game's players alone, and one who is invited by name needs none. */
function invitation(user: User, { record }: Game, url: string, { from }: Facts): RenderedText | null {
  if (!isInvited(record, user) || seatOf(record, user) !== null) return null
  const words = WORDS[user.language]
  return { subject: words.invited(from ?? ''), lines: [], link: { label: words.join, url } }
}

async function news(
  { games }: Services,
  user: User,
  game: Game,
  type: string,
  facts: Facts,
): Promise<RenderedText | null> {
  const words = WORDS[user.language]
  // Its reader may have left the table since, so it needs no view.
  if (type === 'chat.mention')
    return { subject: words.mentioned(facts.from ?? ''), lines: [facts.text ?? ''] }

  const view = viewFor(games, game, user)
  const asking = async (subject: string): Promise<RenderedText | null> => {
    const decision = openDecision(game, view, facts)
    if (!decision?.deadline) return null
    const lines = [decision.prompt, words.answerBy(localMoment(decision.deadline, user))]
    return { subject, recap: await recapOf(view), lines, decision }
  }
  const { seq = 0, by = 0 } = facts
  switch (type) {
    case 'turn.due':
      return asking(facts.forOffer ? words.offer : words.yourTurn)
    case 'turn.reminder':
      return asking(words.reminder)
    case 'offer.answered':
      return {
        subject: (facts.accepted ? words.accepted : words.refused)(view.localiser.narrator.seat(by)),
        lines: [],
      }
    case 'turn.expired':
      return {
        subject: words.expired,
        lines: [words.defaultPlayed, ...describeMoves(view, await view.moves(seq, seq))],
      }
    case 'seat.stand_in':
      return { subject: words.standIn, lines: [words.comeBack] }
    case 'game.started':
      return { subject: words.started, lines: [view.seats.map(({ name }) => name).join(', ')] }
    case 'game.finished':
      return {
        subject: words.finished,
        lines: view.status === 'FINISHED' ? standings(view) : [words.noRanking],
      }
    default:
      throw new Error(`There are no words for ${type}.`)
  }
}

function standings({ seats, localiser }: GameView): string[] {
  return seats
    .toSorted((a, b) => (a.place ?? 0) - (b.place ?? 0))
    .map(({ place, name, netWorth }) => `${place ?? '–'}. ${name}: ${localiser.narrator.money(netWorth)}`)
}
