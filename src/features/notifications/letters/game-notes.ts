import type { User } from '../../../infra/database/generated/client.js'
import { type Game, isInvited, seatOf } from '../../games/game.js'
import type { GameView } from '../../games/views/game.js'
import type { Courier } from '../courier.js'
import type { Facts } from '../events.js'
import { stillOpen, viewFor } from '../sight.js'
import type { Note } from './note.js'
import { recapOf, tell } from './recap.js'
import { localMoment, WORDS } from './words.js'

/** Words a notice about a game as things stand now, from the reader's own view. Null if its question has closed. */
export async function gameNote(
  courier: Courier,
  user: User,
  type: string,
  gameId: string,
  facts: Facts,
): Promise<Note | null> {
  const game = await courier.games.load(gameId)
  const others = game.record.seats.flatMap((seat) =>
    seat.user && seat.user.id !== user.id ? seat.user.name : [],
  )
  const name = game.title.name[user.language] + (others.length > 0 ? ` (${others.join(', ')})` : '')
  const link = { label: WORDS[user.language].openGame, url: `${courier.site}/games/${gameId}` }
  const note =
    type === 'game.invited'
      ? invitation(user, game, link.url, facts)
      : await news(courier, user, game, type, facts)
  return note && { link, ...note, subject: `${note.subject}: ${name}`, gameId }
}

/** The invite code is for the game's players alone, and one who is invited by name needs none. */
function invitation(user: User, { record }: Game, url: string, { from }: Facts): Note | null {
  if (!isInvited(record, user) || seatOf(record, user) !== null) return null
  const words = WORDS[user.language]
  return { subject: words.invited(from ?? ''), lines: [], link: { label: words.join, url } }
}

async function news(
  { games }: Courier,
  user: User,
  game: Game,
  type: string,
  facts: Facts,
): Promise<Note | null> {
  const words = WORDS[user.language]
  // Its reader may have left the table since, so it needs no view.
  if (type === 'chat.mention')
    return { subject: words.mentioned(facts.from ?? ''), lines: [facts.text ?? ''] }

  const view = viewFor(games, game, user)
  const asking = async (subject: string): Promise<Note | null> => {
    const decision = stillOpen(game, view, facts)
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
        lines: [words.defaultPlayed, ...tell(view, await view.moves(seq, seq))],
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
