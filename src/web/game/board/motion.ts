import type { Point } from './geometry'

export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches
}

/** A hop from each point to the next. A single hop is a flight, and rises higher. */
export function hopsThrough(points: Point[]): Keyframe[] {
  const frame = ({ x, y }: Point, scale: number, easing: string): Keyframe => ({
    translate: `${x}px ${y}px`,
    scale,
    easing,
  })
  return points.flatMap((point, step) => {
    const next = points[step + 1]
    if (!next) return [frame(point, 1, 'linear')]
    const top = { x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 }
    return [frame(point, 1, 'ease-in'), frame(top, points.length > 2 ? 1.3 : 1.8, 'ease-out')]
  })
}
