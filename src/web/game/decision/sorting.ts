import type { ActionFragment } from '../../generated/graphql'

/** What an owner does with a cell. These are offered on its deed. */
const DEALINGS = ['build', 'redeem', 'sellBuilding', 'mortgage', 'sell']
/** The likeliest kinds of action, which are shown first. */
const LEADING = ['roll', 'buy', 'bid', 'accept', 'settle']

export interface Sorted {
  main: ActionFragment | undefined
  others: ActionFragment[]
  dealings: ActionFragment[]
  asides: ActionFragment[]
}

/** Kinds that this client has never heard of end up among `others`, so they can still be played. */
export function sortActions(actions: ActionFragment[], asideKinds: string[] = []): Sorted {
  const dealings = actions.filter(({ kind, cell }) => cell !== null && DEALINGS.includes(kind))
  const asides = actions.filter(({ kind }) => asideKinds.includes(kind))
  const answers = actions
    .filter((action) => !dealings.includes(action) && !asides.includes(action))
    .sort((one, other) => Number(isWayOut(one)) - Number(isWayOut(other)))
  const [first, second] = answers
  const isSole = !second || (answers.length === 2 && isWayOut(second))
  const main = answers.find(({ kind }) => LEADING.includes(kind)) ?? (isSole ? first : undefined)
  return { main, others: answers.filter((action) => action !== main), dealings, asides }
}

/** Whether an action declines or passes. A default with a target is only one of several similar choices. */
function isWayOut({ isDefault, target }: ActionFragment): boolean {
  return isDefault && target === null
}
