import { eliminated, lotDrawn, resigned, rolled, tookBack, turnStarted } from '../../engine/core-events.js'
import { isOf } from '../../engine/scene.js'
import { omitted, type StoryRule, storyRule } from '../../engine/story.js'
import type { Payment } from '../../engine/text.js'
import { enumerated, type Pair } from '../../engine/wording.js'
import { bidTakenBack } from '../auction/events.js'
import { shuffled } from '../cards/decks.js'
import { discardsShuffled } from '../cards/discards.js'
import { debtSettled, ruined } from '../debt/debt.js'
import { deedRestored } from '../deeds/events.js'
import { paid } from '../money.js'
import { doubleRolled } from '../rolling.js'
import { lapCompleted, moved } from '../track.js'
import { rollClause, sumPaid, withPayment } from './passages.js'

const rollAndLanding = storyRule(rolled, ({ seat, dice }, scene) => {
  const double = scene.at(1, doubleRolled)
  const landing = scene.at(double ? 2 : 1, moved)
  if (!landing) return undefined
  return {
    covers: [double, landing],
    text(say) {
      const [roll, cell] = [rollClause(seat, dice, say), say.cell(landing.to)]
      return {
        ru: `${roll.ru}${double ? ' (дубль)' : ''} и попадает на клетку ${cell}.`,
        en: `${roll.en}${double ? ', a double,' : ''} and lands on ${cell}.`,
      }
    },
  }
})

const startingCash = storyRule(paid, ({ reason, amount }, scene) => {
  const others =
    reason === 'setup' ? scene.runOf(paid, (each) => each.reason === reason && each.amount === amount) : []
  if (others.length === 0) return undefined
  return {
    covers: others,
    text: (say) => ({
      ru: `Все начинают игру с ${say.money(amount)}.`,
      en: `Everyone starts with ${say.money(amount)}.`,
    }),
  }
})

/** A card that makes each rival pay its drawer. */
const collection = storyRule(paid, (first, scene) => {
  const { to, amount } = first
  const isLike = (each: Payment): boolean =>
    each.reason === 'card' && typeof each.from === 'number' && each.to === to && each.amount === amount
  const others = typeof to === 'number' && isLike(first) ? scene.runOf(paid, isLike) : []
  if (others.length === 0) return undefined
  return {
    covers: others,
    text(say) {
      const payers = enumerated([first, ...others].map(({ from }) => say.party(from)))
      return {
        ru: `${payers.ru} платят по ${say.money(amount)}, деньги получает ${say.party(to)}.`,
        en: `${payers.en} each pay ${say.party(to)} ${say.money(amount)}.`,
      }
    },
  }
})

/** All that follows in the move is the reversal. */
const takingBack = storyRule(tookBack, ({ seat }, scene) => {
  const covers = scene.run(() => true)
  return {
    covers,
    text(say) {
      const name = say.seat(seat)
      if (scene.at(1, bidTakenBack)) return bidTakenBack.text({ seat }, say, scene)
      const cell = covers.findLast((event) => isOf(deedRestored, event))?.cell
      const where: Pair = cell === undefined ? ['', ''] : [` (${say.cell(cell)})`, ` on ${say.cell(cell)}`]
      const sums = covers
        .filter((event) => isOf(paid, event))
        .map((payment): Pair => {
          const sum = sumPaid(payment, say)
          return payment.to === seat
            ? [` и получает обратно ${sum}`, ` and gets ${sum} back`]
            : [` и возвращает ${sum}`, ` and returns ${sum}`]
        })
      return {
        ru: `${name} берёт назад ход${where[0]}${sums.map(([ru]) => ru).join('')}.`,
        en: `${name} takes back a move${where[1]}${sums.map(([, en]) => en).join('')}.`,
      }
    },
  }
})

const resignation = storyRule(resigned, ({ seat }, scene) => ({
  covers: [scene.later(eliminated, (event) => event.seat === seat)],
}))

const ruin = storyRule(ruined, ({ seat, sum }, scene) => {
  const exit = scene.later(eliminated, (event) => event.seat === seat)
  return (
    exit && {
      covers: [exit],
      text: (say) => ({
        ru: `${say.seat(seat)} не может собрать ${say.money(sum)}, разоряется и выбывает из игры.`,
        en: `${say.seat(seat)} cannot raise ${say.money(sum)}, is ruined and leaves the game.`,
      }),
    }
  )
})

/** The story rules that every title uses. */
export const commonStory: readonly StoryRule[] = [
  ...[turnStarted, lotDrawn, shuffled, discardsShuffled, debtSettled].map(omitted),
  rollAndLanding,
  withPayment(lapCompleted, 1, 'start', ({ seat, lap }, sum, say) => [
    `${say.seat(seat)} завершает ${lap}-й круг и получает ${sum}.`,
    `${say.seat(seat)} completes lap ${lap} and collects ${sum}.`,
  ]),
  startingCash,
  collection,
  takingBack,
  resignation,
  ruin,
]
