import { type ReactNode, useState } from 'react'
import { useTask } from '../api/useTask'
import { Form } from './fields'

interface Props {
  /** The words on its button. */
  action: string
  /** What it says once the server has agreed, until something is changed again. */
  done?: string
  onSubmit: () => Promise<unknown>
  children?: ReactNode
}

/** Some fields and the one button that sends them. */
export function ActionForm({ action, done, onSubmit, children }: Props): ReactNode {
  const task = useTask()
  const [isDone, setDone] = useState(false)

  async function submit(): Promise<void> {
    setDone(false)
    await onSubmit()
    setDone(true)
  }

  return (
    <div onChange={() => setDone(false)}>
      <Form task={task} onSubmit={submit}>
        {children}
        <button className="button">{action}</button>
        {isDone && done && (
          <p className="notice" role="status">
            {done}
          </p>
        )}
      </Form>
    </div>
  )
}
