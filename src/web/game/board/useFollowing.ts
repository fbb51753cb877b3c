import { type RefObject, useEffectEvent, useLayoutEffect, useRef, useState } from 'react'
import { clamp, middleOf, UNIT } from './geometry'
import { prefersStillness } from './motion'
import type { Floor } from './standing'
import { useBoardView } from './view'

/** The view trails a walking token by about this long, however slowly the device draws. */
const LAG_MS = 80

/**
 * Keeps a zoomed board on whoever moves, and on the reader's token once the moves are played out. Between these changes
 * the view stays where the reader puts it. A new `opening` brings it back at once.
 */
export function useFollowing(frameRef: RefObject<HTMLElement | null>, floor: Floor, opening: number): void {
  const { mySeat, seats, activeSeat, walk, isPresent, lighting } = useBoardView()
  const { reach, subject } = lighting
  const [walker, setWalker] = useState<number | null>(null)
  const mover = walk?.seat ?? (isPresent ? null : walker)
  if (mover !== walker) setWalker(mover)
  const own = seats.find(({ index, eliminated }) => index === mySeat && !eliminated)
  const cell = subject ?? seats[mover ?? own?.index ?? activeSeat ?? 0]?.position ?? 0
  const isWalking = walk !== null && walk.ms > 0
  const opened = useRef<number>(null)

  /** Shows the cell, and as much as possible of where the roll can lead from it. */
  const show = useEffectEvent((frame: HTMLElement, behavior: ScrollBehavior) => {
    const points = [cell, ...reach.keys()].map((each) => middleOf(floor.places[each] ?? floor.bounds))
    const pixels = frame.scrollWidth / floor.bounds.width
    const edge = (axis: 'x' | 'y', view: number): number => {
      const values = points.map((point) => point[axis] * pixels)
      const [here = 0] = values
      const slack = Math.max(0, view / 2 - UNIT * pixels * 0.6)
      return clamp((Math.min(...values) + Math.max(...values)) / 2, here - slack, here + slack) - view / 2
    }
    frame.scrollTo({ left: edge('x', frame.clientWidth), top: edge('y', uncoveredHeight(frame)), behavior })
  })

  useLayoutEffect(() => {
    const frame = frameRef.current
    const isOpening = opened.current !== opening
    opened.current = opening
    if (!frame) return undefined
    if (!isWalking || prefersStillness())
      return show(frame, isOpening || prefersStillness() ? 'instant' : 'smooth')

    let before = performance.now()
    let request = requestAnimationFrame(function chase() {
      const share = Math.min(1, (performance.now() - before) / LAG_MS)
      before = performance.now()
      const token = frame.querySelector('.walking')
      if (token) {
        const [to, from] = [middleOf(token.getBoundingClientRect()), middleOf(frame.getBoundingClientRect())]
        frame.scrollBy((to.x - from.x) * share, (to.y - from.y) * share)
      }
      request = requestAnimationFrame(chase)
    })
    return () => cancelAnimationFrame(request)
  }, [frameRef, cell, isWalking, reach.size, isPresent, opening])
}

/** How much of the frame is left above the stage, which on a phone may lie over the board's lower part. */
function uncoveredHeight(frame: HTMLElement): number {
  const sheet = frame.closest('.game')?.querySelector('.game-sheet')?.getBoundingClientRect()
  const { top, right, height } = frame.getBoundingClientRect()
  if (!sheet || sheet.left >= right) return frame.clientHeight
  return clamp(innerHeight - sheet.height - top, height / 3, frame.clientHeight)
}
