import type { DeedFragment, SeatFragment } from '../../generated/graphql'
import type { MoveEvent } from '../../titles/theme'

/** What the board and the purses show. */
export interface Position {
  seats: SeatFragment[]
  deeds: DeedFragment[]
  activeSeat: number | null
}

/** Only for show: once the playback has caught up, the page takes the server's own position again. */
export function applyEvent(position: Position, event: MoveEvent): Position {
  const changeSeats = (change: (seat: SeatFragment) => Partial<SeatFragment> | false): Position => ({
    ...position,
    seats: position.seats.map((seat) => ({ ...seat, ...change(seat) })),
  })

  switch (event.__typename) {
    case 'TurnStartedEvent':
      return { ...position, activeSeat: event.seat }
    case 'MovedEvent':
      return changeSeats(({ index }) => index === event.seat && { position: event.to })
    case 'EliminatedEvent':
      return changeSeats(({ index }) => index === event.seat && { eliminated: true })
    case 'PaidEvent':
      return changeSeats(({ index, cash }) => ({ cash: cash + gainOf(event, index) }))
    default:
      return withDeed(position, deedChange(event))
  }
}

/** What an event adds to a seat's cash. */
export function gainOf(event: MoveEvent, seat: number | null): number {
  if (event.__typename !== 'PaidEvent' || event.currency !== 'main') return 0
  return event.amount * (Number(event.payee === seat) - Number(event.payer === seat))
}

type DeedChange = Partial<DeedFragment> & { cell: number }

export function deedChange(event: MoveEvent): DeedChange | null {
  switch (event.__typename) {
    case 'BoughtEvent':
    case 'PatentWonEvent':
    case 'WhimSatisfiedEvent':
      return { cell: event.cell, owner: event.seat }
    case 'DeedPassedEvent':
      return { cell: event.cell, owner: event.to }
    case 'DeedReturnedEvent':
      return { cell: event.cell, owner: null, level: 0, mortgaged: false }
    case 'DeedRestoredEvent':
      return { cell: event.cell, owner: event.seat, level: event.level, mortgaged: event.mortgaged }
    case 'MortgagedEvent':
    case 'RedeemedEvent':
      return { cell: event.cell, mortgaged: event.__typename === 'MortgagedEvent' }
    default:
      return 'level' in event ? { cell: event.cell, level: event.level } : null
  }
}

function withDeed(position: Position, change: DeedChange | null): Position {
  if (!change) return position
  const others = position.deeds.filter(({ cell }) => cell !== change.cell)
  const before = position.deeds.find(({ cell }) => cell === change.cell)
  return {
    ...position,
    deeds: [...others, { owner: null, level: 0, mortgaged: false, ...before, ...change }],
  }
}
