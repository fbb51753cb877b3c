import { useTask } from '../../api/useTask'
import type { ErrandFragment, ErrandInput } from '../../generated/graphql'
import { useGameContext } from '../context'
import { useSetOrders } from './useSetOrders'

export interface QueueControls {
  errands: ErrandFragment[]
  error: unknown
  add: (errand: ErrandInput) => void
  remove: (errand: ErrandFragment) => void
  dismissLapses: () => void
}

/** The server takes the queue only as a whole, and forgets its lapses whenever it is set. */
export function useQueue(): QueueControls {
  const errands = useGameContext().game.myOrders?.queue ?? []
  const setOrders = useSetOrders()
  const { error, run } = useTask()
  const save = (kept: ErrandFragment[], ...added: ErrandInput[]): void =>
    run(() => setOrders({ queue: [...kept.map(toInput), ...added] }))
  return {
    errands,
    error,
    add: (errand) => save(errands, errand),
    remove: (errand) => save(errands.filter((each) => each !== errand)),
    dismissLapses: () => save(errands),
  }
}

function toInput({ build, mortgage, redeem, offer }: ErrandFragment): ErrandInput {
  return { build, mortgage, redeem, offer }
}
