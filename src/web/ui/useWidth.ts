import { type RefObject, useLayoutEffect, useRef, useState } from 'react'

/** The width of an element in pixels, for drawings whose lettering must not shrink with them. */
export function useWidth(): [RefObject<HTMLDivElement | null>, number] {
  const element = useRef<HTMLDivElement>(null)
  const [width, setWidth] = useState(0)
  useLayoutEffect(() => {
    const measure = (): void => setWidth(element.current?.clientWidth ?? 0)
    const observer = new ResizeObserver(measure)
    if (element.current) observer.observe(element.current)
    measure()
    return () => observer.disconnect()
  }, [])
  return [element, width]
}
