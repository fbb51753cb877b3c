import type { LucideIcon } from 'lucide-react'
import type { ComponentType, ReactNode } from 'react'
import type { Place } from '../game/board/geometry'
import type { BoardPlan } from '../game/board/plan'
import type { TitleLimits } from '../game/orders/titleLimits'
import type {
  AuctionFragment,
  CellFragment,
  DecisionFragment,
  DeedFragment,
  LoggedMoveFragment,
} from '../generated/graphql'

export type Piece = 'branch' | 'enterprise' | 'rocket'

/** What an owner has, as far as a cell's rent depends on it. */
export interface Tenure {
  level: number
  /** How many cells of its group, mortgaged ones included. */
  held: number
  /** Whether that is the whole group, with nothing mortgaged. */
  isWhole: boolean
}

export interface RentLine {
  name: string
  figure: string
  /** The level that it names, where it is about buildings. */
  level?: number
  isDue: (tenure: Tenure) => boolean
}

export type MoveEvent = LoggedMoveFragment['events'][number]

export interface QuestionProps {
  decision: DecisionFragment
}

export interface SceneProps {
  event: MoveEvent
  /** How long its animation may take; 0 to show the outcome at once. */
  ms: number
}

/** How a title is shown. The game page knows a title only through this and `StateDisplay`. */
export interface Theme {
  money: (amount: number) => string
  /** By kind of cell. */
  icons: Record<string, LucideIcon>
  /** Free room on the board, for the title's emblem. */
  centre?: Place
  /** A centre that is free of cells and large enough for the stage. Without one, the stage is a sheet. */
  stage?: Place
  board?: BoardPlan
  /** What stands on a cell at a level. */
  pieces?: (level: number) => Piece[]
  /** The lines of a deed's table of rents, where one figure does not say it all. */
  rents?: (cell: CellFragment) => RentLine[]
  /** Kinds of action that are legal during any decision. They are shown in a collapsed section. */
  asides?: string[]
  /** Whether there is nothing to build or to mortgage, and so nothing to queue. */
  lacksQueue?: boolean
  /** By kind of decision: what stands on the stage in place of the plain buttons. */
  questions?: Record<string, ComponentType<QuestionProps>>
  /** By type of event: a picture of it on the stage, such as a wheel that spins. */
  scenes?: Partial<Record<MoveEvent['__typename'], ComponentType<SceneProps>>>
  /** By kind of action: the question to ask before playing it. */
  confirmations?: Record<string, () => string>
  limits: TitleLimits
}

/** A sum of the dice, and how far it moves a token. */
export interface Roll {
  pips: number
  steps: number
}

/** What the game page shows of a title's state. */
export interface StateDisplay {
  deeds: DeedFragment[]
  auction?: AuctionFragment | null
  /** Cells that the bank holds against the players. */
  bankCells?: number[]
  /** What a seat's coming roll may be, where that is not the usual. */
  rolls?: (seat: number) => Roll[] | undefined
  /** Short notes on a seat, such as turns to miss. */
  marks: (seat: number) => (string | false | null | undefined)[]
  /** A seat's money in other currencies, to stand beside its cash. */
  purse?: (seat: number) => string
  panel: ReactNode
}
