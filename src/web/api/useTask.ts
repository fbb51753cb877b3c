import { useRef, useState } from 'react'

export interface Task {
  busy: boolean
  error: unknown
  /** Starts the work unless some is under way, so that a double tap does it once. */
  run: (work: () => Promise<unknown>) => void
}

/** The state of something that a button or a form sets off. */
export function useTask(): Task {
  const running = useRef(false)
  const [busy, setBusy] = useState(false)
  const [error, setError] = useState<unknown>(null)

  function run(work: () => Promise<unknown>): void {
    if (running.current) return
    running.current = true
    setBusy(true)
    setError(null)
    void work()
      .catch(setError)
      .finally(() => {
        running.current = false
        setBusy(false)
      })
  }

  return { busy, error, run }
}
