import type { ReactNode } from 'react'
import { BotMark, PlayerLink } from '../ui/UserLink'
import { useGameContext } from './context'

/** How many seats have a colour in the palette. */
const COLOURS = 6

export function colourOf(seat: number): string {
  return `var(--seat-${(seat % COLOURS) + 1})`
}

/** A token shows its number too, for players who cannot tell the colours apart. */
export function SeatToken({ seat }: { seat: number }): ReactNode {
  const style = { background: colourOf(seat), color: 'var(--on-seat)' }
  return <span className="token" style={style} data-number={seat + 1} aria-hidden />
}

/** `plain` leaves out the link to a profile, where a tap is meant for something else. */
export function SeatName({ seat, plain }: { seat: number; plain?: boolean }): ReactNode {
  const player = useGameContext().game.seats[seat]
  return (
    <span className="seat-name">
      <SeatToken seat={seat} />
      {player && !plain ? (
        <PlayerLink seat={player} />
      ) : (
        <>
          <bdi>{player?.name}</bdi>
          <BotMark user={player?.user} />
        </>
      )}
    </span>
  )
}
