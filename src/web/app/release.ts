import { useEffect } from 'react'
import { useLocation } from 'wouter'

/** Its name changes with every change to the client's code. */
const ENTRY = document.querySelector('script[type="module"]')?.getAttribute('src') ?? ''

let isKnownOutdated = false

/** Whether the server now has another release of the client than the one that runs here. */
export async function isOutdated(): Promise<boolean> {
  const response = await fetch('/').catch(() => undefined)
  if (response?.ok) isKnownOutdated = !(await response.text()).includes(ENTRY)
  return isKnownOutdated
}

/**
 * An installed app may stay open for weeks. It looks for a new release whenever it comes back into sight, and takes it
 * at the next change of page, when a reload loses nothing.
 */
export function useNewRelease(): void {
  const [path] = useLocation()
  useEffect(() => {
    if (isKnownOutdated) location.reload()
  }, [path])

  useEffect(() => {
    const check = (): void => {
      if (!document.hidden) isOutdated().catch(() => undefined)
    }
    document.addEventListener('visibilitychange', check)
    return () => document.removeEventListener('visibilitychange', check)
  }, [])
}
