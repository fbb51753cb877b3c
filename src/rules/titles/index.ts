import { anyTitle, type Title } from '../engine/title.js'
import { business } from './business/index.js'
import { businessman } from './businessman/index.js'
import { cosmos } from './cosmos/index.js'
import { empire } from './empire/index.js'
import { manager } from './manager/index.js'
import { ratRace } from './rat-race/index.js'

export const titles: readonly Title[] = [
  anyTitle(manager),
  anyTitle(cosmos),
  anyTitle(business),
  anyTitle(businessman),
  anyTitle(empire),
  anyTitle(ratRace),
]

export function titleNamed(id: string): Title | undefined {
  return titles.find((title) => title.id === id)
}
