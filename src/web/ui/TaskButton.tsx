import type { ReactNode } from 'react'
import { useTask } from '../api/useTask'
import { Problem } from './Problem'

interface Props {
  variant?: 'small' | 'primary' | 'usual'
  onClick: () => Promise<unknown>
  children: ReactNode
}

/** A button that sends a request, ignores a double tap, and shows any refusal. */
export function TaskButton({ variant = 'small', onClick, children }: Props): ReactNode {
  const task = useTask()
  return (
    <>
      <button
        type="button"
        className={`button ${variant}`}
        aria-busy={task.busy}
        onClick={() => task.run(onClick)}
      >
        {children}
      </button>
      <Problem error={task.error} />
    </>
  )
}
