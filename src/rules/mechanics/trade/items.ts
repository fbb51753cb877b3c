import type { Say } from '../../engine/text.js'
import { cellOfTarget } from '../deeds/targets.js'

/** An item is a cell, or else `<kind>-<number>`, which the glossary words as `item.<kind>`. */
export function itemName(item: string, say: Say): string {
  const cell = cellOfTarget(item)
  return cell === undefined ? say.term(itemTerm(item)) : say.cell(cell)
}

export function itemTerm(item: string): string {
  return `item.${item.replace(/-\d+$/, '')}`
}
