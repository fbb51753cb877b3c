import type { Title } from '../../src/rules/engine/title.js'
import { titleNamed } from '../../src/rules/titles/index.js'

export const manager = titleNamed('manager')!

/** The titles of a server whose Manager differs from the real one. */
export function managerWith(changes: Partial<Title>) {
  return { titles: [{ ...manager, ...changes }] }
}
