import SchemaBuilder from '@pothos/core'
import type { SignIn } from '../../features/accounts/sign-in.js'
import type { Budget } from '../../operations/budget.js'
import type { Caller, User } from '../../operations/caller.js'
import type { PageInfo } from '../../operations/paging.js'
import type { AmountRange, Bundle } from '../../rules/engine/action.js'
import type { Place } from '../../rules/engine/components.js'
import type { Language } from '../../rules/engine/text.js'
import type { Title } from '../../rules/engine/title.js'
import type { PlayResult } from '../../features/games/play.js'
import type { CardView, CellView, DeckView } from '../../features/games/views/components.js'
import type { DecisionView, LegalActionView, TradableView } from '../../features/games/views/decision.js'
import type { Fairness, GameView } from '../../features/games/views/game.js'
import type { Invitation } from '../../features/lobby/invitation-view.js'
import type { MomentView, PlayerView } from '../../features/games/views/moment.js'
import type { EventView, MoveView } from '../../features/games/views/move.js'
import type { ClockTerms } from '../../features/games/store/game-record.js'
import type { Services } from '../services.js'

export interface Context extends Services {
  readonly budget: Budget
  language(): Language
  /** Refuses a bad token. */
  caller(): Promise<Caller>
}

/** A value of one of a title's own types, with the name of that type. */
export interface Tagged {
  readonly __typename: string
}

/** What stands behind each named type. Resolvers get views alone, never a game itself. */
interface Types {
  Context: Context
  DefaultFieldNullability: false
  Scalars: {
    Money: { Input: number; Output: number }
    Party: { Input: never; Output: number | string }
    DateTime: { Input: never; Output: Date }
  }
  /** Inputs that several files name. The use cases check what is in them. */
  Inputs: { ClockInput: object; OfferInput: object }
  Interfaces: { Event: EventView; GameOptions: Tagged; GameState: Tagged }
  Objects: {
    Admin: object
    AmountRange: AmountRange
    Bundle: Bundle
    Card: CardView
    Cell: CellView
    Clock: ClockTerms
    Decision: DecisionView
    Deck: DeckView
    Fairness: Fairness
    Game: GameView
    Invitation: Invitation
    LegalAction: LegalActionView
    Moment: MomentView
    Move: MoveView
    Offer: NonNullable<DecisionView['offer']>
    PageInfo: PageInfo
    Place: Place
    PlayResult: PlayResult
    Seat: PlayerView
    SeatRange: Title['seats']
    SignIn: SignIn
    Title: Title
    Tradable: TradableView
    User: User
  }
}

export type SchemaTypes = PothosSchemaTypes.ExtendDefaultTypes<Types>
export type Builder = PothosSchemaTypes.SchemaBuilder<SchemaTypes>

export function newBuilder(): Builder {
  return new SchemaBuilder<Types>({ defaultFieldNullability: false })
}
