import type { ReactNode } from 'react'
import { useGameContext } from '../../game/context'
import type { ActionFragment } from '../../generated/graphql'

interface Props {
  action: ActionFragment
  amount?: number
  main?: boolean
  describedBy?: string
  children: ReactNode
}

/** Plays an action under a caption of the title's own. Its warning is the caller's to show. */
export function PlayButton({
  action: { kind, target },
  amount,
  main,
  describedBy,
  children,
}: Props): ReactNode {
  const { player } = useGameContext()
  return (
    <button
      type="button"
      className={main ? 'button primary' : 'button'}
      aria-disabled={player.busy}
      aria-describedby={describedBy}
      onClick={() => player.play({ kind, target, amount })}
    >
      {children}
    </button>
  )
}
