import type { Options, Routes, Track } from './plan'

/** No card counts out more steps than this. A longer move by a card names its cell, and is drawn as a flight. */
const LONGEST_BY_CARD = 6

function trackOf({ tracks }: Routes, cell: number): Track | undefined {
  return tracks.find(({ first, last }) => cell >= first && cell <= last)
}

/** The cells that so many steps enter. */
export function along({ first, last, hasEnd }: Track, from: number, steps: number): number[] {
  const length = hasEnd ? Math.min(steps, last - from) : steps
  return Array.from({ length }, (_, step) => first + ((from - first + step + 1) % (last - first + 1)))
}

export function rolledRoute(routes: Routes, options: Options, from: number, steps: number): number[] {
  const track = trackOf(routes, from)
  return routes.rolled?.(from, steps, options) ?? (track ? along(track, from, steps) : [])
}

/** The cells that a token entered on its way. A flight enters only the last. */
export function walkedRoute(
  routes: Routes,
  options: Options,
  { from, to, pips }: { from: number; to: number; pips: number | null },
): number[] {
  const lengths = routes.lengths?.(from, pips) ?? (pips === null ? [] : [pips])
  const rolled = lengths
    .map((steps) => rolledRoute(routes, options, from, steps))
    .find((route) => route.at(-1) === to)
  if (rolled) return rolled

  const track = trackOf(routes, from)
  if (!track || track !== trackOf(routes, to)) return [to]
  const ahead = along(track, from, LONGEST_BY_CARD)
  if (ahead.includes(to)) return ahead.slice(0, ahead.indexOf(to) + 1)
  const behind = [to, ...along(track, to, LONGEST_BY_CARD)]
  return behind.indexOf(from) > 0 ? behind.slice(0, behind.indexOf(from)).reverse() : [to]
}
