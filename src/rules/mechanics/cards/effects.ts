import { type Reprintable, withAmount } from '../../engine/figures.js'
import type { CellIndex, CoreState, Money, Seat } from '../../engine/state.js'
import type { RuleContext } from '../../engine/rule-context.js'
import type { Phrase, Text } from '../../engine/text.js'
import { type Charge, charge, collectFromEach } from '../debt/debt.js'
import { BANK, pay } from '../money.js'
import { advance, advanceToNearest, jump, type Landing, retreat, type Track } from '../track.js'

/** The cards that most titles have. */
export type PlainFace = Reprintable & { readonly name: string; readonly text: Phrase } & (
    | { readonly kind: 'receive' | 'pay' | 'collect'; readonly amount: Money }
    | { readonly kind: 'advanceTo' | 'backTo'; readonly cell: CellIndex }
    | { readonly kind: 'forward' | 'back'; readonly steps: number }
  )

/** Puts a line of flavour text before a card's instruction. */
export function withFlavourText<F extends Reprintable & { readonly text: Phrase }>(face: F, story: Text): F {
  const text: Phrase = (say) => {
    const instruction = face.text(say)
    return { ru: `${story.ru} ${instruction.ru}`, en: `${story.en} ${instruction.en}` }
  }
  const { reprint } = face
  if (!reprint) return { ...face, text }
  return {
    ...face,
    text,
    reprint: (read) => withFlavourText({ ...face, ...reprint(read), reprint: undefined }, story),
  }
}

function moneyCard(
  kind: 'receive' | 'pay' | 'collect',
  printed: Money,
  wording: (sum: string) => Text,
): PlainFace {
  return withAmount(printed, (amount): PlainFace => ({
    name: `${kind}-${printed}`,
    kind,
    amount,
    text: (say) => wording(say.money(amount)),
  }))
}

export function receiveCard(amount: Money): PlainFace {
  return moneyCard('receive', amount, (sum) => ({ ru: `Получите ${sum}.`, en: `Receive ${sum}.` }))
}

export function payCard(amount: Money): PlainFace {
  return moneyCard('pay', amount, (sum) => ({ ru: `Заплатите ${sum}.`, en: `Pay ${sum}.` }))
}

export function collectCard(amount: Money): PlainFace {
  return moneyCard('collect', amount, (sum) => ({
    ru: `Каждый соперник платит вам ${sum}.`,
    en: `Each opponent pays you ${sum}.`,
  }))
}

export function advanceToCard(cell: CellIndex): PlainFace {
  const text: Phrase = (say) => ({
    ru: `Идите вперёд до клетки ${say.cell(cell)}.`,
    en: `Advance to ${say.cell(cell)}.`,
  })
  return { name: `advance-to-${cell}`, kind: 'advanceTo', cell, text }
}

export function backToCard(cell: CellIndex): PlainFace {
  const text: Phrase = (say) => ({
    ru: `Вернитесь назад на клетку ${say.cell(cell)}.`,
    en: `Go back to ${say.cell(cell)}.`,
  })
  return { name: `back-to-${cell}`, kind: 'backTo', cell, text }
}

/** For 2 to 20 steps, which the Russian wording covers. */
export function stepsCard(kind: 'forward' | 'back', steps: number): PlainFace {
  const text: Phrase = () => ({
    ru: `Пройдите ${steps} ${steps < 5 ? 'клетки' : 'клеток'} ${kind === 'forward' ? 'вперёд' : 'назад'}.`,
    en: `Move ${steps} cells ${kind}.`,
  })
  return { name: `${kind}-${steps}`, kind, steps, text }
}

export function carryOutPlain<State extends CoreState, Step>(
  context: RuleContext<State, Step | Landing | Charge>,
  track: Track<State, Step>,
  seat: Seat,
  card: PlainFace,
): void {
  switch (card.kind) {
    case 'receive':
      return pay(context, BANK, seat, card.amount, 'card')
    case 'pay':
      return charge(context, seat, { to: BANK, amount: card.amount, reason: 'card' })
    case 'collect':
      return collectFromEach(context, seat, card.amount, 'card')
    case 'advanceTo':
      return advanceToNearest(context, track, seat, (cell) => cell === card.cell)
    case 'backTo':
      return jump(context, seat, card.cell)
    case 'forward':
      return advance(context, track, seat, card.steps)
    case 'back':
      return retreat(context, track, seat, card.steps)
  }
}
