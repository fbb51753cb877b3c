import type { ReactNode } from 'react'
import { useGameContext } from '../../game/context'
import type { ActionFragment } from '../../generated/graphql'

interface Props {
  /** Without one, the button only holds its place. */
  action: ActionFragment | undefined
  amount?: number
  main?: boolean
  describedBy?: string
  children: ReactNode
}

/** Plays an action under a caption of the title's own. Its warning is the caller's to show. */
export function PlayButton({ action, amount, main, describedBy, children }: Props): ReactNode {
  const { player } = useGameContext()
  return (
    <button
      type="button"
      className={!action ? 'button gone' : main ? 'button primary' : 'button'}
      aria-disabled={player.busy || !action}
      aria-describedby={describedBy}
      onClick={() => action && player.play({ kind: action.kind, target: action.target, amount })}
    >
      {children}
    </button>
  )
}
