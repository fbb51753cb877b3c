import { useEffect, useEffectEvent, useMemo, useState } from 'react'
import { useStored } from '../../api/stored'
import type { LiveGameFragment, SeatFragment, TitleStateFragment } from '../../generated/graphql'
import type { Theme } from '../../titles/theme'
import { useIsVisible } from '../../ui/useIsVisible'
import type { Log } from '../history/useLog'
import { PACES, speed } from './speed'
import { isOutcome, type Step, stepsOf } from './steps'

/** A page that is further behind than this skips to the present, as when only bots are left. */
const MAX_MOVES_BEHIND = 60
/** Watching must not cost a turn, so the playback leaves the reader this long, or three quarters of a shorter clock. */
const SPARE_MS = 45_000
const HOUR_MS = 3_600_000

/** The game after one move. */
export interface Snapshot {
  seq: number
  circle: number
  seats: SeatFragment[]
  state: TitleStateFragment
}

export interface Playback {
  /** The position that the playback began from; the present, once it has caught up. */
  base: Snapshot
  /** All the steps of the log up to the one on show. */
  steps: Step[]
  /** Those of them that came after `base`. */
  played: Step[]
  /** `held` keeps the reader's own move on show until they go on. `loading` waits for the first new move. */
  status: 'idle' | 'loading' | 'playing' | 'held'
  isReplay: boolean
  /** How long the step on show stays. */
  ms: number
  resume: () => void
  skip: () => void
  replay: (from: Snapshot) => void
}

interface Progress {
  base: Snapshot
  count: number
  isReplay: boolean
  /** The count at which the reader last chose to go on. */
  resumedAt?: number
}

/** Plays new moves out one step at a time. `game` is always the present; only what is shown lags behind. */
export function usePlayback(
  game: LiveGameFragment,
  state: TitleStateFragment,
  log: Log,
  theme: Theme,
): Playback {
  const present = { seq: game.seq, circle: game.circle, seats: game.seats, state }
  const caughtUp = { base: present, count: 0, isReplay: false }
  const [progress, setProgress] = useState<Progress>(caughtUp)
  const { base, count, isReplay } = progress
  const { scenes } = theme
  const all = useMemo(() => log.moves.flatMap((move) => stepsOf(move, scenes)), [log.moves, scenes])
  const chosenPace = PACES[useStored(speed)]
  const pace = isReplay ? chosenPace || PACES.normal : chosenPace
  const isVisible = useIsVisible()

  const isBehind = base.seq < game.seq
  const hasStart = (log.moves[0]?.seq ?? Infinity) <= base.seq + 1
  const pending = hasStart ? all.filter(({ move }) => move.seq > base.seq && move.seq <= game.seq) : []
  const played = pending.slice(0, count)
  const [shown, next] = [played.at(-1), pending[count]]
  const isLoaded = hasStart && (log.moves.at(-1)?.seq ?? 0) >= game.seq
  const isHeld = !isReplay && progress.resumedAt !== count && awaitsReading(played, next, game.mySeat, scenes)
  const isOwn = (step: Step | undefined): boolean => step?.move.seat === game.mySeat
  const isFarBehind = game.seq - (shown?.move.seq ?? base.seq) > MAX_MOVES_BEHIND
  const mustSkip =
    pace === 0 || (!isReplay && (!isVisible || (isFarBehind && !!next && !isOwn(next) && !isHeld)))

  if (isBehind ? mustSkip : base.seats !== game.seats) setProgress(caughtUp)

  // The result of a plain choice, such as a building, needs no time. Nor does the last step, which stays on show.
  const isPlain = !isReplay && pending.every((step) => isOwn(step) && !isOutcome(step, scenes))
  const ms = shown && !isPlain ? shown.ms * pace : 0
  const wait =
    next || shown?.event.__typename === 'MovedEvent' || (shown && isOutcome(shown, scenes)) ? ms : 0
  const canGoOn = isBehind && !isHeld && (next !== undefined || isLoaded)
  const skip = (): void => setProgress(caughtUp)
  const goOn = useEffectEvent(() => (next ? setProgress({ ...progress, count: count + 1 }) : skip()))
  useEffect(() => {
    if (!canGoOn) return
    const timer = setTimeout(goOn, wait)
    return () => clearTimeout(timer)
  }, [canGoOn, count, wait])

  const deadline = game.pausedUntil ? null : game.decisions.find(({ seat }) => seat === game.mySeat)?.deadline
  const hurry = useEffectEvent(skip)
  useEffect(() => {
    if (!isBehind || !deadline) return
    const left = Date.parse(deadline) - Date.now()
    if (left > HOUR_MS) return
    const timer = setTimeout(hurry, Math.max(left / 4, left - SPARE_MS))
    return () => clearTimeout(timer)
  }, [isBehind, deadline])

  return {
    base: isBehind ? base : present,
    steps: [...all.filter(({ move }) => move.seq <= base.seq), ...played],
    played,
    status: !isBehind ? 'idle' : !shown || isPlain ? 'loading' : isHeld ? 'held' : 'playing',
    isReplay,
    ms,
    resume: () => setProgress({ ...progress, resumedAt: count }),
    skip,
    replay(from) {
      log.reach(from.seq + 1)
      setProgress({ base: from, count: 0, isReplay: true })
    },
  }
}

/** Whether the reader's own move has had an outcome that the next step, another seat's, would push away. */
function awaitsReading(
  played: Step[],
  next: Step | undefined,
  seat: number | null,
  scenes: Theme['scenes'],
): boolean {
  if (!next || seat === null || next.move.seat === seat) return false
  const own = played.slice(played.findLastIndex(({ move }) => move.seat !== seat) + 1)
  return own.some(({ move }) => move.source === 'PLAYER') && own.some((step) => isOutcome(step, scenes))
}
