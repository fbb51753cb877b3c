import type { StateDisplay } from '../../titles/theme'
import type { GameContextValue } from '../context'
import { applyEvent, deedChange } from './position'
import type { Playback, Snapshot } from './usePlayback'

type Shown = Pick<GameContextValue, 'seats' | 'activeSeat' | 'display' | 'deedAt' | 'walk' | 'changedCell'>

/** The board and the purses, as of a snapshot and the steps that have been played since. */
export function shownAfter(
  { seats, state }: Snapshot,
  display: StateDisplay,
  { played, ms }: Pick<Playback, 'played' | 'ms'>,
): Shown {
  const events = played.map(({ event }) => event)
  const position = events.reduce(applyEvent, { seats, deeds: display.deeds, activeSeat: state.activeSeat })
  const { event, pips = null } = played.at(-1) ?? {}
  // A deed's own event takes no time, so it is still marked while its payment or its sentence is on show.
  const lately = events.slice(played.slice(0, -1).findLastIndex((step) => step.ms > 0) + 1)
  return {
    seats: position.seats,
    activeSeat: position.activeSeat,
    display: { ...display, deeds: position.deeds },
    deedAt: (cell) => position.deeds.find((each) => each.cell === cell),
    walk:
      event?.__typename === 'MovedEvent'
        ? { seat: event.seat, from: event.from, to: event.to, pips, ms: ms * 0.9 }
        : null,
    changedCell: lately.map(deedChange).findLast((change) => change !== null)?.cell ?? null,
  }
}
