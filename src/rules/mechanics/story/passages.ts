import { rolled } from '../../engine/core-events.js'
import type { GameEvent } from '../../engine/game-event.js'
import { type Recognisable, Scene } from '../../engine/scene.js'
import type { Money, Seat } from '../../engine/state.js'
import { type StoryRule, storyRule } from '../../engine/story.js'
import type { Payment, Say, Text } from '../../engine/text.js'
import { type Pair, textOf } from '../../engine/wording.js'
import { paid } from '../money.js'

/* Helpers for the story rules of mechanics and titles. */

type Paid = GameEvent & Payment

/** The payment so many events away, if it was made for this reason. */
export function paymentAt(scene: Scene, offset: number, reason: string): Paid | undefined {
  const payment = scene.at(offset, paid)
  return payment?.reason === reason ? payment : undefined
}

export function sumPaid({ amount, currency }: Payment, say: Say): string {
  return say.money(amount, currency)
}

/** Tells an event together with its payment, which is so many events away. Without one, the rule does not apply. */
export function withPayment<Fields>(
  kind: Recognisable<Fields>,
  offset: number,
  reason: string,
  text: (event: Fields, sum: string, say: Say) => Pair,
): StoryRule {
  return storyRule(kind, (event, scene) => {
    const payment = paymentAt(scene, offset, reason)
    return payment && { covers: [payment], text: (say) => textOf(text(event, sumPaid(payment, say), say)) }
  })
}

/** Tells a seat's events of one kind, each followed by its payment, as one. `sum` is what they bring together. */
export function withProceeds<Fields extends { seat: Seat }>(
  kind: Recognisable<Fields>,
  reason: string,
  text: (seat: Seat, events: readonly Fields[], sum: string, say: Say) => Pair,
): StoryRule {
  return storyRule(kind, ({ seat }, scene) => {
    const events: (GameEvent & Fields)[] = []
    const payments: Paid[] = []
    for (let offset = 0; ; offset += 2) {
      const [event, payment] = [scene.at(offset, kind), paymentAt(scene, offset + 1, reason)]
      if (event?.seat !== seat || !payment) break
      events.push(event)
      payments.push(payment)
    }
    if (events.length === 0) return undefined
    const sum = payments.reduce((total, { amount }) => total + amount, 0)
    return {
      covers: [...events, ...payments],
      text: (say) => textOf(text(seat, events, say.money(sum), say)),
    }
  })
}

/** "Anna rolls 6 + 4", for a sentence to go on from. */
export function rollClause(seat: Seat, dice: readonly number[], say: Say): Text {
  const faces = dice.join(' + ')
  return { ru: `${say.seat(seat)} выбрасывает ${faces}`, en: `${say.seat(seat)} rolls ${faces}` }
}

/** "wins 500" or "loses 500". */
function outcomeClause(amount: Money, say: Say): Text {
  const sum = say.money(Math.abs(amount))
  return amount < 0
    ? { ru: `проигрывает ${sum}`, en: `loses ${sum}` }
    : { ru: `выигрывает ${sum}`, en: `wins ${sum}` }
}

/** A throw at a wheel, the sector that it reaches, and the payment if that follows at once and in full. */
export function spinRule<Hit extends { sector: number; amount: Money }>(
  kind: Recognisable<Hit>,
  reason: string,
): StoryRule {
  return storyRule(rolled, ({ seat, dice }, scene) => {
    const hit = scene.at(1, kind)
    if (!hit) return undefined
    const payment = paymentAt(scene, 2, reason)
    return {
      covers: [hit, payment?.amount === Math.abs(hit.amount) ? payment : undefined],
      text(say) {
        const [roll, outcome] = [rollClause(seat, dice, say), outcomeClause(hit.amount, say)]
        return {
          ru: `${roll.ru}, попадает в сектор ${hit.sector} и ${outcome.ru}.`,
          en: `${roll.en}, hits sector ${hit.sector} and ${outcome.en}.`,
        }
      },
    }
  })
}
