import { type RefCallback, useCallback, useState } from 'react'
import { useIsVisible } from './useIsVisible'

/** Whether some of an element is on the screen, in a tab that is in the foreground. */
export function useIsInSight(): [RefCallback<HTMLElement>, boolean] {
  const [isOnScreen, setOnScreen] = useState(false)
  const watch = useCallback((element: HTMLElement) => {
    const observer = new IntersectionObserver((changes) =>
      setOnScreen(changes.at(-1)?.isIntersecting ?? false),
    )
    observer.observe(element)
    return () => {
      observer.disconnect()
      setOnScreen(false)
    }
  }, [])
  return [watch, useIsVisible() && isOnScreen]
}
