import { useRef, useState } from 'react'
import { t } from '../language/language'
import { useIsOutageOver } from './outage'
import { ApiError } from './request'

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
  const isOutageOver = useIsOutageOver(error)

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

  return { busy, error: isOutageOver ? unconfirmed() : error, run }
}

/** Either the request or only its reply was lost, and the page cannot tell which. */
function unconfirmed(): ApiError {
  return new ApiError(
    'UNCONFIRMED',
    t(
      'The connection is back, but your last action may not have gone through. Check, and repeat it if need be.',
      'Связь восстановлена, но последнее действие могло не дойти. Проверьте и, если нужно, повторите его.',
    ),
  )
}
