import type { z } from 'zod'
import { dateTime, whole } from '../../../operations/fields.js'
import { defineNotice, type NoticeContext, type NoticeText } from '../../../operations/notice.js'
import { awaitedDeadline } from '../game.js'
import { awaitedDecision, seatFields } from '../notice-context.js'
import type { GameView } from '../views/game.js'

/*
 * These are of the kind TURN, so that whoever is told of a deadline is also told when it moves. A message for a person
 * is dropped if a later step has overtaken it.
 */

const fields = { ...seatFields, by: whole('The seat that took this step; null if none did.').nullable() }
const requestFields = {
  ...fields,
  days: whole('For how long at most.'),
  expiresAt: dateTime('When the request lapses.'),
}
const startFields = { ...fields, until: dateTime('When it ends by itself.') }

const kind = (): 'TURN' => 'TURN'

export const pauseRequested = defineNotice({
  type: 'pause.requested',
  description: 'Another player asks for a pause.',
  isPublic: true,
  data: requestFields,
  webhook: withDeadline(requestFields),
  people: {
    kind,
    word: forPlayer((view, name, { seat, by, expiresAt }) => {
      const days = view.seats.find(({ index }) => index === by)?.pauseDays
      if (!days || view.seats[seat]?.pauseDays) return null
      return {
        subject: { en: `${name} asks for a pause`, ru: `${name} просит о паузе` },
        lines: [
          {
            en: `It would last up to ${days === 1 ? 'a day' : `${days} days`}. The clocks run until everyone has agreed. Open the game to agree or decline.`,
            ru: `Срок паузы — до ${days} ${days % 10 === 1 && days !== 11 ? 'дня' : 'дней'}. Пока не согласятся все, часы идут. Откройте партию, чтобы согласиться или отказать.`,
          },
        ],
        decision: awaitedDecision(view),
        answerBy: new Date(expiresAt),
      }
    }),
  },
})

export const pauseStarted = defineNotice({
  type: 'pause.started',
  description: 'Everyone has agreed to a pause, and the clocks have stopped.',
  isPublic: true,
  data: startFields,
  webhook: withDeadline(startFields),
  people: {
    kind,
    word: forPlayer(
      (view) =>
        view.pausedUntil && {
          subject: { en: 'The game is paused', ru: 'Партия на паузе' },
          lines: [
            {
              en: 'The clocks have stopped. Moves can still be made, and any player can end the pause early.',
              ru: 'Часы остановлены. Ходить по-прежнему можно, а снять паузу досрочно вправе любой игрок.',
            },
          ],
          decision: awaitedDecision(view),
        },
    ),
  },
})

export const pauseEnded = defineNotice({
  type: 'pause.ended',
  description: 'Another player has ended a pause early, and the clocks run again.',
  isPublic: true,
  data: fields,
  webhook: withDeadline(fields),
  people: {
    kind,
    word: forPlayer((view, name) =>
      view.pausedUntil
        ? null
        : {
            subject: { en: `${name} ends the pause`, ru: `${name} снимает паузу` },
            lines: [{ en: 'The clocks are running again.', ru: 'Часы снова идут.' }],
            decision: awaitedDecision(view),
          },
    ),
  },
})

export const pauseDeclined = defineNotice({
  type: 'pause.declined',
  description: 'A request for a pause was turned down, or has lapsed.',
  isPublic: true,
  data: fields,
  webhook: withDeadline(fields),
  people: {
    kind,
    word: forPlayer((view, name, { by }) => {
      if (view.pausedUntil || view.seats.some(({ pauseDays }) => pauseDays !== null)) return null
      return {
        subject:
          by === null
            ? { en: 'The request for a pause has lapsed', ru: 'Срок просьбы о паузе истёк' }
            : { en: `${name} calls off the pause`, ru: `${name} отменяет просьбу о паузе` },
        lines: [{ en: 'There is no pause, and the clocks keep running.', ru: 'Паузы не будет, часы идут.' }],
        decision: awaitedDecision(view),
      }
    }),
  },
})

interface Step {
  readonly seat: number
  readonly by: number | null
}

/** Words a step for a recipient who still has that seat in a running game. `name` is of the one who took it. */
function forPlayer<Data extends Step>(
  word: (view: GameView, name: string, step: Data) => NoticeText | null,
): (step: Data, context: NoticeContext) => Promise<NoticeText | null> {
  return async (step, context) => {
    const view = await context.view()
    if (view.over || view.mySeat !== step.seat) return null
    return word(view, step.by === null ? '' : view.localiser.narrator.seat(step.by), step)
  }
}

function withDeadline(stored: z.ZodRawShape): {
  data: z.ZodRawShape
  build: (step: Step, context: NoticeContext) => Promise<{ deadline: Date | null }[]>
} {
  const deadline = dateTime('By when you must now answer; null if play does not wait for you.').nullable()
  return {
    data: { ...stored, deadline },
    async build(step, context) {
      const { record } = await context.game()
      return [{ ...step, deadline: awaitedDeadline(record, step.seat)?.at ?? null }]
    },
  }
}
