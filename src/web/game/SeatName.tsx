import type { ReactNode } from 'react'
import { useGameContext } from './context'

const INKS = ['#c2281d', '#1a5fa8', '#1f7340', '#7a3b96', '#9c5200', '#211c18']

export function colourOf(seat: number): string {
  return INKS[seat % INKS.length] ?? 'black'
}

/** A token shows its number too, for players who cannot tell the colours apart. */
export function SeatToken({ seat }: { seat: number }): ReactNode {
  return <span className="token" style={{ background: colourOf(seat) }} data-number={seat + 1} aria-hidden />
}

export function SeatName({ seat }: { seat: number }): ReactNode {
  const { game } = useGameContext()
  return (
    <span className="seat-name">
      <SeatToken seat={seat} />
      <bdi>{game.seats[seat]?.name}</bdi>
    </span>
  )
}
