import { dateTime, flag, list, money, object, text, whole } from '../../operations/fields.js'
import { defineNotice, type NoticeContext, type NoticeText } from '../../operations/notice.js'
import type { Text } from '../../rules/engine/text.js'
import { MOVE_MADE } from '../accounts/listeners.js'
import { gameFields, seatFields } from './notice-context.js'
import { decisionShape, type DecisionView } from './views/decision.js'
import type { GameView } from './views/game.js'
import { moveShape } from './views/move.js'
import { gameStatus } from './views/terms.js'

/** A player who is asked in the reply to their own move is likely to answer at once, and then needs no message. */
const OWN_MOVE_DELAY_SECONDS = 60

const askedFields = { ...seatFields, forOffer: flag('Whether it is an offer to answer.') }
const decisionFields = { decisionId: text('The decision to answer.'), deadline: dateTime('By when.') }
const dueFields = {
  ...askedFields,
  ...decisionFields,
  afterOwnMove: flag('Whether a move of your own led to it.'),
}
const decision = decisionShape.describe('What they owe as the message is made; null if nothing.').nullable()

export const turnDue = defineNotice({
  type: 'turn.due',
  description: 'You are asked a new question.',
  isPublic: true,
  data: dueFields,
  webhook: {
    data: { ...dueFields, decision },
    async build(data, context) {
      const decision = await openDecision(data, context)
      if (!decision?.deadline) return [{ ...data, decision }]
      return [{ ...data, decisionId: decision.id, deadline: decision.deadline, decision }]
    },
  },
  people: {
    kind: ({ forOffer }) => (forOffer ? 'OFFER' : 'TURN'),
    delaySeconds: ({ afterOwnMove }) => (afterOwnMove ? OWN_MOVE_DELAY_SECONDS : 0),
    word: (data, context) =>
      ask(
        data,
        context,
        data.forOffer
          ? { en: 'An offer for you', ru: 'Вам предлагают сделку' }
          : { en: 'Your turn', ru: 'Ваш ход' },
      ),
  },
})

/** `queueReminders` makes these in SQL, so keep its fields in step. */
export const turnReminder = defineNotice({
  type: 'turn.reminder',
  description: 'Most of your time has gone.',
  isPublic: true,
  data: askedFields,
  webhook: {
    data: { ...askedFields, ...decisionFields, decision },
    async build(data, context) {
      const decision = await openDecision(data, context)
      return decision?.deadline
        ? [{ ...data, decisionId: decision.id, deadline: decision.deadline, decision }]
        : []
    },
  },
  people: {
    kind: () => 'REMINDER',
    word: (data, context) => ask(data, context, { en: 'Time is running out', ru: 'Время на исходе' }),
  },
})

export const offerAnswered = defineNotice({
  type: 'offer.answered',
  description: 'Your offer was answered.',
  isPublic: true,
  data: {
    ...seatFields,
    by: whole('The seat that answered.'),
    accepted: flag('Whether it agreed.'),
    // Release 1.0.0 stored this notice without it.
    lapsed: flag('Whether its time ran out without an answer.').optional(),
  },
  people: {
    kind: () => 'OFFER',
    async word({ by, accepted, lapsed }, context) {
      const name = (await context.view()).localiser.narrator.seat(by)
      if (lapsed) {
        return {
          subject: { en: 'Your offer has lapsed', ru: 'Срок вашего предложения истёк' },
          lines: [{ en: `${name} did not answer it in time.`, ru: `${name} не отвечает в срок.` }],
        }
      }
      const subject = accepted
        ? { en: `${name} accepts your offer`, ru: `${name} принимает ваше предложение` }
        : { en: `${name} refuses your offer`, ru: `${name} отклоняет ваше предложение` }
      return { subject }
    },
  },
})

export const gameStarted = defineNotice({
  type: 'game.started',
  description: 'A game of yours has begun.',
  isPublic: true,
  data: gameFields,
  people: {
    kind: () => 'START',
    word: async (_, context) => ({
      subject: { en: 'The game has begun', ru: 'Партия началась' },
      lines: [(await context.view()).seats.map(({ name }) => name).join(', ')],
    }),
  },
})

const NO_RANKING = { en: 'It ended without a ranking.', ru: 'Места не распределялись.' }
const WHY_NO_RANKING: Record<string, typeof NO_RANKING> = {
  deserted: {
    en: 'Bots had replaced all its players, so it was abandoned without a ranking.',
    ru: 'Всех игроков заменили боты, поэтому партия прекращена без распределения мест.',
  },
  organiser: { en: 'The organiser has ended it.', ru: 'Её прекратил организатор.' },
  aborted: {
    en: 'A player aborted it at the start, so it counts for nobody.',
    ru: 'Игрок отменил её в самом начале, поэтому она никому не засчитана.',
  },
}

const finalPlace = object('FinalPlace', 'How a seat finished.', {
  seat: whole('The seat.'),
  userId: text('Who held it at the end; null for a bot.').nullable(),
  place: whole('From 1. Equal players share a place.'),
  netWorth: money('Its net worth at the end.'),
})

export const gameFinished = defineNotice({
  type: 'game.finished',
  description: 'A game of yours is over.',
  isPublic: true,
  data: {
    ...gameFields,
    status: gameStatus,
    // Release 1.0.0 stored this notice without it.
    places: list(finalPlace, 'Every seat, best first. Empty if the game was abandoned.').optional(),
  },
  people: {
    kind: () => 'RESULT',
    async word(_, context) {
      const view = await context.view()
      return {
        subject: { en: 'The game is over', ru: 'Партия окончена' },
        lines:
          view.status === 'FINISHED' ? standings(view) : [WHY_NO_RANKING[view.ending ?? ''] ?? NO_RANKING],
      }
    },
  },
})

/** One event is stored for all the moves of a commit, and a webhook is sent one message for each move. */
export const moveMade = defineNotice({
  type: MOVE_MADE,
  description: 'A move was made. It is sent only if it is asked for by name.',
  isPublic: true,
  data: { ...gameFields, firstSeq: whole('The first move of the commit.') },
  webhook: {
    data: { ...gameFields, move: moveShape },
    async build({ gameId, firstSeq, seq }, context) {
      const moves = await (await context.view()).moves(firstSeq, seq)
      return moves.map((move) => ({ gameId, seq: move.seq, move }))
    },
  },
})

interface Asked {
  readonly seat: number
  readonly seq: number
}

/** What the seat had to answer at move `seq`, if it is still unanswered. The decision may have a new id by now. */
async function openDecision({ seat, seq }: Asked, context: NoticeContext): Promise<DecisionView | null> {
  const { record } = await context.game()
  if (!record.deadlines.some((each) => each.seat === seat && each.askedAt <= seq)) return null
  const { mySeat, decisions } = await context.view()
  // The recipient may have handed the seat over since.
  if (context.recipient && mySeat !== seat) return null
  return decisions.find((each) => each.seat === seat) ?? null
}

async function ask(data: Asked, context: NoticeContext, subject: Text): Promise<NoticeText | null> {
  const decision = await openDecision(data, context)
  return decision?.deadline ? { subject, decision } : null
}

function standings({ seats, localiser }: GameView): string[] {
  return seats
    .toSorted((a, b) => (a.place ?? 0) - (b.place ?? 0))
    .map(({ place, name, netWorth }) => `${place ?? '–'}. ${name}: ${localiser.narrator.money(netWorth)}`)
}
