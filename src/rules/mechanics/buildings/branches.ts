import type { Money } from '../../engine/state.js'
import type { Glossary, Phrase } from '../../engine/text.js'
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

export interface RepairsFace {
  readonly name: string
  readonly kind: 'repairs'
  readonly rates: Readonly<Record<BranchPiece, Money>>
  readonly text: Phrase
}

/** A card that charges for each building. */
export function repairsCard(branch: Money, enterprise: Money): RepairsFace {
  return {
    name: `repairs-${branch}-${enterprise}`,
    kind: 'repairs',
    rates: { branch, enterprise },
    text: (say) => ({
      ru: `Заплатите по ${say.money(branch)} за филиал и по ${say.money(enterprise)} за предприятие.`,
      en: `Pay ${say.money(branch)} for each branch and ${say.money(enterprise)} for each enterprise.`,
    }),
  }
}
