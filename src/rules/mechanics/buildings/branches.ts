import { type FigureSpec, type Reprintable, sumFigure, withFigures } from '../../engine/figures.js'
import type { Money } from '../../engine/state.js'
import type { Glossary, Phrase } from '../../engine/text.js'
import type { Pair } from '../../engine/wording.js'
import type { Ladder } from './ladder.js'

export type BranchPiece = 'branch' | 'enterprise'

/** Up to `branches` branches on a plot, and then one enterprise in their place. */
export function branchLadder(branches: number, supply: Record<BranchPiece, number>): Ladder<BranchPiece> {
  const rungs = Array.from({ length: branches }, (_, below) => ({
    piece: 'branch' as const,
    count: below + 1,
  }))
  return { levels: [...rungs, { piece: 'enterprise', count: 1 }], supply }
}

/** The names of the figures for the bank's stock. */
export const BRANCH_STOCK: Record<BranchPiece, Pair> = {
  branch: ['Филиалов в банке', 'Branches in the bank'],
  enterprise: ['Предприятий в банке', 'Enterprises in the bank'],
}

export function branchGlossary({ levels }: Ladder<BranchPiece>): Glossary {
  const branches = [
    { ru: 'пусто', en: 'no buildings' },
    { ru: 'один филиал', en: 'one branch' },
    { ru: 'два филиала', en: 'two branches' },
    { ru: 'три филиала', en: 'three branches' },
  ]
  return {
    ...Object.fromEntries(branches.map((text, level) => [`level.${level}`, text])),
    [`level.${levels.length}`]: { ru: 'предприятие', en: 'an enterprise' },
    'piece.branch': { ru: 'филиал', en: 'a branch' },
    'piece.enterprise': { ru: 'предприятие', en: 'an enterprise' },
  }
}

export interface RepairsFace extends Reprintable {
  readonly name: string
  readonly kind: 'repairs'
  readonly rates: Readonly<Record<BranchPiece, Money>>
  readonly text: Phrase
}

/** The figures of a card that names a sum for each building. */
export function rateFigures(branch: Money, enterprise: Money): Record<BranchPiece, FigureSpec> {
  return {
    branch: sumFigure(['За филиал', 'For a branch'], branch),
    enterprise: sumFigure(['За предприятие', 'For an enterprise'], enterprise),
  }
}

/** A card that charges for each building. */
export function repairsCard(branch: Money, enterprise: Money): RepairsFace {
  return withFigures(rateFigures(branch, enterprise), (rates): RepairsFace => ({
    name: `repairs-${branch}-${enterprise}`,
    kind: 'repairs',
    rates,
    text: (say) => ({
      ru: `Заплатите по ${say.money(rates.branch)} за филиал и по ${say.money(rates.enterprise)} за предприятие.`,
      en: `Pay ${say.money(rates.branch)} for each branch and ${say.money(rates.enterprise)} for each enterprise.`,
    }),
  }))
}
