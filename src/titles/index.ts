import { anyTitle, type Title } from '../engine/title.js'
import { manager } from './manager/index.js'

export const titles: readonly Title[] = [anyTitle(manager)]

export function titleNamed(id: string): Title | undefined {
  return titles.find((title) => title.id === id)
}
