import SchemaBuilder from '@pothos/core'
import type { SignIn } from '../../accounts/sign-in.js'
import type { Budget } from '../../common/budget.js'
import type { Caller, User } from '../../common/caller.js'
import type { PageInfo } from '../../common/paging.js'
import type { AmountRange, Bundle } from '../../engine/action.js'
import type { Place } from '../../engine/components.js'
import type { Language } from '../../engine/text.js'
import type { Title } from '../../engine/title.js'
import type { PlayResult } from '../../games/play.js'
import type { CardView, CellView, DeckView } from '../../games/views/components.js'
import type { DecisionView, LegalActionView, TradableView } from '../../games/views/decision.js'
import type { Fairness, GameView } from '../../games/views/game.js'
import type { Invitation } from '../../games/views/invitation.js'
import type { MomentView, PlayerView } from '../../games/views/moment.js'
import type { EventView, MoveView } from '../../games/views/move.js'
import type { ClockTerms } from '../../store/game-record.js'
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
