import { type RefObject, useEffect, useEffectEvent } from 'react'
import { flushSync } from 'react-dom'
import { clamp, distance, type Point } from './geometry'

/** A pinch that ends below this zoom was meant to show the whole board. */
const NEARLY_WHOLE = 1.12
/** A mouse that moves further than this, in pixels, is dragging and not clicking. */
const DRAG = 5

interface Zoom {
  zoom: number
  most: number
  onChange: (zoom: number) => void
}

const pointOf = ({ clientX, clientY }: Touch | MouseEvent): Point => ({ x: clientX, y: clientY })

function pinchOf({ touches: [one, other] }: TouchEvent): { middle: Point; span: number } | null {
  if (!one || !other) return null
  const middle = { x: (one.clientX + other.clientX) / 2, y: (one.clientY + other.clientY) / 2 }
  return { middle, span: Math.max(1, distance(pointOf(one), pointOf(other))) }
}

/**
 * Zooms by a pinch, or by the wheel with Ctrl, which is how a touchpad pinches. A zoomed board is simply larger than its
 * frame, so the browser pans it for a finger, and scrolls the page once it can pan no further.
 */
export function useZoom(frameRef: RefObject<HTMLElement | null>, { zoom, most, onChange }: Zoom): void {
  /** Scales the board, and brings what was under one point of the window to another. */
  const scale = useEffectEvent((frame: HTMLElement, factor: number, from: Point, to: Point) => {
    const next = clamp(zoom * factor, 1, most)
    const before = frame.getBoundingClientRect()
    const x = ((frame.scrollLeft + from.x - before.x) * next) / zoom
    const y = ((frame.scrollTop + from.y - before.y) * next) / zoom
    flushSync(() => onChange(next))
    const after = frame.getBoundingClientRect()
    frame.scrollTo(Math.round(x - to.x + after.x), Math.round(y - to.y + after.y))
  })
  const settle = useEffectEvent(() => zoom < NEARLY_WHOLE && onChange(1))

  useEffect(() => {
    const frame = frameRef.current
    if (!frame) return undefined
    const listening = new AbortController()
    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      listener: (event: HTMLElementEventMap[Type]) => void,
    ): void =>
      frame.addEventListener(type, listener, { signal: listening.signal, passive: false, capture: true })

    let pinch: ReturnType<typeof pinchOf> = null
    on('touchstart', (event) => (pinch = pinchOf(event)))
    on('touchmove', (event) => {
      const next = pinchOf(event)
      if (next && event.cancelable) event.preventDefault()
      if (next && pinch) scale(frame, next.span / pinch.span, pinch.middle, next.middle)
      pinch = next
    })
    on('touchend', settle)
    on('wheel', (event) => {
      if (!event.ctrlKey) return
      event.preventDefault()
      scale(frame, Math.exp(clamp(-event.deltaY, -25, 25) / 100), pointOf(event), pointOf(event))
    })

    let held: Point | null = null
    let isDragging = false
    on('pointerdown', (event) => {
      held = event.pointerType === 'mouse' && frame.scrollWidth > frame.clientWidth ? pointOf(event) : null
      isDragging = false
    })
    on('pointermove', (event) => {
      if (event.buttons !== 1) held = null
      if (!held || (!isDragging && distance(held, pointOf(event)) < DRAG)) return
      isDragging = true
      // The capture also keeps the click that ends a drag from reaching a cell.
      frame.setPointerCapture(event.pointerId)
      frame.scrollBy(held.x - event.clientX, held.y - event.clientY)
      held = pointOf(event)
    })
    return () => listening.abort()
  }, [frameRef])
}
