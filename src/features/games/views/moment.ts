import {
  dateTime,
  flag,
  id,
  list,
  money,
  object,
  type Shown,
  text,
  whole,
} from '../../../operations/fields.js'
import { circleOf } from '../../../rules/engine/length.js'
import type { Position } from '../../../rules/engine/position.js'
import { type SeatView, turnFields, viewSeats } from '../../../rules/engine/view.js'
import { userShape } from '../../accounts/users.js'
import { stopsForVacations } from '../clocks/terms.js'
import { bankOf } from '../clocks/timers.js'
import { calledOff, type Game, hasStandIn, seatAt } from '../game.js'
import { seatName } from '../seating.js'
import type { SeatRecord } from '../store/seats.js'
import type { ViewContext } from './context.js'
import { ofType, perTitle } from './title.js'

const holdingShape = object('Holding', 'Something that a seat has besides cash, or owes.', {
  key: text('Unique among the holdings of a seat, and the same for as long as the seat has it.'),
  kind: text('`deed`, `shares`, `currency`, `card`, `debt` and so on. Expect new ones.'),
  label: text("Its name, in the reader's language."),
  cell: whole('Its cell, if it has one.').optional(),
  count: money('How many there are: of shares, of cards, or of units of a currency.'),
  level: whole('How far a deed is built up; 0 is empty.').optional(),
  mortgaged: flag('Whether it is a mortgaged deed.'),
  value: money('What all of it adds to net worth; negative for a debt.'),
})

export const seatShape = object('Seat', 'A player in a game.', {
  id: id('Unique among all seats. A seat in a past moment has another, so that a cache keeps the two apart.'),
  index: whole('From 0, in order of joining. It is not the order of play.'),
  user: userShape.describe('Who sits here; null for a bot.').nullable(),
  name: text("The user's name, or a bot's in the reader's language."),
  isBot: flag(
    "Whether the seat was given to one of the server's own bots. For a bot account, see `User.isBot`.",
  ),
  standIn: flag(
    'Whether a bot now plays for a person: after three missed deadlines, or by an admin or a deletion.',
  ),
  handedOver: flag('Whether it has passed to another person, which makes the game unrated.'),
  awayUntil: dateTime('The end of a vacation that now stops its clock.').nullable(),
  bankSeconds: whole(
    'What is in its time bank now, on a clock that has one. An ETag does not follow it.',
  ).nullable(),
  pauseDays: whole('For how long it has agreed to a pause that has not begun.').nullable(),
  cash: money('Cash in hand, in the main currency.'),
  netWorth: money('What a timed game is scored by.'),
  holdings: list(
    holdingShape,
    'As far as the reader may see them. With `cash`, their values add up to `netWorth`.',
  ),
  position: whole('The cell that its token is on.'),
  laps: whole('How many laps its token has completed.'),
  eliminated: flag('Whether it has left the game.'),
  place: whole('From 1, once the game is finished.').nullable(),
})

const gameState = perTitle(
  'GameState',
  'What is on the table, as far as the reader may see. Each title adds fields of its own.',
  (title) => title.viewSchema,
  turnFields,
)

export const momentShape = object('Moment', 'A game as it stood after a move.', {
  seq: whole('The number of the last move. Moves are numbered from 1, without gaps.'),
  circle: whole('The circle, from 1; in a finished game, the last one played.'),
  seats: list(seatShape, 'The seats that are taken.'),
  ending: text(
    'Why the game ended: `lastSurvivor`, `timeUp`, `roundCap`, `victory`, `deserted`, `aborted`, `organiser` or `operator`; before its start, `cancelled` or `expired`.',
  ).nullable(),
  state: gameState
    .describe("The rest of the table, in the title's own type; null before the start.")
    .nullable(),
})

export type PlayerView = Shown<typeof seatShape>

type HoldingView = Shown<typeof holdingShape>

/** Lists a seat's holdings only if they are read. A getter on a class costs less than one on each object. */
class LazyHoldings {
  readonly #list: () => HoldingView[]

  constructor(
    readonly id: string,
    list: () => HoldingView[],
  ) {
    this.#list = list
  }

  get holdings(): HoldingView[] {
    return this.#list()
  }
}

const BEFORE_SETUP = { cash: 0, netWorth: 0, position: 0, laps: 0, eliminated: false, place: null }

/** A game after some move, or before the first, as one viewer sees it. */
export class MomentView {
  readonly #game: Game
  readonly #position: Position | null
  readonly #context: ViewContext
  readonly #readAt: Date

  constructor(game: Game, position: Position | null, context: ViewContext, readAt: Date) {
    this.#game = game
    this.#position = position
    this.#context = context
    this.#readAt = readAt
  }

  get seq(): number {
    return this.#position?.seq ?? 0
  }

  get circle(): number {
    return this.#position ? circleOf(this.#position.state) : 1
  }

  get seats(): PlayerView[] {
    const { record, title } = this.#game
    const seats = this.#position
      ? viewSeats(title, this.#position.state)
      : record.seats.map(({ index }) => ({ ...BEFORE_SETUP, index }))
    return seats.map((seat) => {
      const id = `${record.id}.${seat.index}${this.seatIdSuffix}`
      const shown = new LazyHoldings(id, () => this.#holdings(seat.index))
      return Object.assign(shown, seat, this.#occupant(seatAt(record, seat.index)))
    })
  }

  get ending(): string | null {
    return this.#position?.state.result?.reason ?? calledOff(this.#game.record)
  }

  get state(): object | null {
    const { title } = this.#game
    return this.#position && ofType(title.viewSchema, title.view(this.#position.state, this.#context.viewer))
  }

  /** Also for the latest move, since a cache goes on updating the game's own seats. */
  protected get seatIdSuffix(): string {
    return `@${this.seq}`
  }

  #holdings(seat: number): HoldingView[] {
    if (!this.#position) return []
    const { viewer, localiser } = this.#context
    return this.#game.title
      .holdings(this.#position.state, seat, viewer)
      .map((holding) => ({ ...holding, label: localiser.word(holding.label) }))
  }

  /** Who holds a seat, and how much time they have. Even in history, this is as of now. */
  #occupant(seat: SeatRecord): Omit<PlayerView, keyof SeatView | keyof LazyHoldings> {
    const { record } = this.#game
    const { user, awayUntil, pauseDays } = seat
    const bank = bankOf(record, seat, this.#readAt)
    return {
      user,
      name: seatName(seat, this.#context.localiser.language),
      isBot: user === null,
      standIn: hasStandIn(seat),
      handedOver: seat.handedOver,
      awayUntil: stopsForVacations(record.clock) && awayUntil && awayUntil > this.#readAt ? awayUntil : null,
      bankSeconds: bank === null ? null : Math.floor(bank),
      pauseDays,
    }
  }
}
