import type { ActionFragment } from '../../generated/graphql'

/** What an owner does with a cell. These are offered on its deed. */
const DEED_ACTIONS = ['build', 'redeem', 'sellBuilding', 'mortgage', 'sell']
/** The likeliest kinds of action, which are shown first. */
const LEADING = ['roll', 'buy', 'bid', 'accept', 'settle']

export interface Sorted {
  main: ActionFragment | undefined
  others: ActionFragment[]
  deedActions: ActionFragment[]
  asides: ActionFragment[]
}

/**
 * Kinds that this client has never heard of end up among `others`, so they can still be played. Offers in the log are
 * left out, since deals do the same without holding up the game.
 */
export function sortActions(actions: ActionFragment[], asideKinds: string[] = []): Sorted {
  const deedActions = actions.filter(({ kind, cell }) => cell !== null && DEED_ACTIONS.includes(kind))
  const asides = actions.filter(({ kind }) => asideKinds.includes(kind))
  const answers = actions
    .filter((action) => !action.needsOffer && !deedActions.includes(action) && !asides.includes(action))
    .sort((one, other) => Number(isDecline(one)) - Number(isDecline(other)))
  const [first, second] = answers
  const isSole = !second || (answers.length === 2 && isDecline(second))
  const likeliest = answers.find(({ kind }) => LEADING.includes(kind)) ?? (isSole ? first : undefined)
  // Any move withdraws a pending offer, so none is suggested.
  const main = actions.some(({ kind }) => kind === 'withdraw') ? undefined : likeliest
  return { main, others: answers.filter((action) => action !== main), deedActions, asides }
}

/** Whether an action declines or passes. A default with a target is only one of several similar choices. */
function isDecline({ isDefault, target }: ActionFragment): boolean {
  return isDefault && target === null
}
