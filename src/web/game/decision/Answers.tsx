import type { ReactNode } from 'react'
import type { ActionFragment } from '../../generated/graphql'
import { useGameContext } from '../context'
import { ActionControl } from './ActionControl'
import { sortActions } from './sorting'

/** Actions as buttons, the likeliest first. Those that belong on a deed or among a title's asides are left out. */
export function Answers({ actions }: { actions: ActionFragment[] }): ReactNode {
  const { main, others } = sortActions(actions, useGameContext().theme.asides)
  return (
    <div className="actions">
      {[...(main ? [main] : []), ...others].map((action) => (
        <ActionControl key={`${action.kind} ${action.target ?? ''}`} action={action} main={action === main} />
      ))}
    </div>
  )
}
