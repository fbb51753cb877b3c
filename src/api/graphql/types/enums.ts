import type { EnumRef } from '@pothos/core'
import type { Preset } from '../../../rules/bots/orders.js'
import type { GameStatus, MoveSource, Visibility } from '../../../infra/database/database.js'
import type { Builder, SchemaTypes } from '../builder.js'

export interface Enums {
  readonly TitleId: EnumRef<SchemaTypes, string>
  readonly GameStatus: EnumRef<SchemaTypes, GameStatus>
  readonly MoveSource: EnumRef<SchemaTypes, MoveSource>
  readonly OrdersPreset: EnumRef<SchemaTypes, Preset>
  readonly Visibility: EnumRef<SchemaTypes, Visibility>
}

/** Released names, which stay in the schema whether or not a server has the title. */
const TITLE_IDS = {
  MANAGER: { value: 'manager', description: '«Менеджер».' },
  COSMOS: { value: 'cosmos', description: '«Космос 2000».' },
  BUSINESS: { value: 'business', description: '«Бизнес».' },
  BUSINESSMAN: { value: 'businessman', description: '«Бизнесмен».' },
  EMPIRE: { value: 'empire', description: '«Империя».' },
  RAT_RACE: { value: 'rat-race', description: '«Крысиные бега II».' },
}

export function addEnums(builder: Builder): Enums {
  return {
    TitleId: builder.enumType('TitleId', {
      description: 'A board game. `titles` lists those that this server has.',
      values: TITLE_IDS,
    }),
    GameStatus: builder.enumType('GameStatus', {
      description: 'Where a game is in its life.',
      values: {
        OPEN: { description: 'Waiting for players.' },
        ACTIVE: { description: 'Being played.' },
        FINISHED: { description: 'Over, with a ranking.' },
        ABANDONED: { description: 'Over without a ranking, or called off before the start.' },
      },
    }),
    MoveSource: builder.enumType('MoveSource', {
      description: 'Who or what made a move.',
      values: {
        PLAYER: { description: "The seat's player." },
        ORDERS: { description: "The player's standing orders." },
        BOT: { description: 'A bot.' },
        TIMEOUT: { description: 'The clock, which played the safe default.' },
        SYSTEM: { description: 'The server, as when it sets a game up.' },
      },
    }),
    OrdersPreset: builder.enumType('OrdersPreset', {
      description: "How much the server does in a player's stead.",
      values: {
        MANUAL: { description: 'Nothing: the player is asked everything.' },
        ASSIST: {
          description:
            'Moves with nothing at stake: a sole legal action, or a roll with no real choice beside it.',
        },
        LIMITS: {
          description: "Also buys, bids, raises cash and answers the title's own questions, within limits.",
        },
        AUTOPILOT: { description: 'The standard bot plays the seat.' },
      },
    }),
    Visibility: builder.enumType('Visibility', {
      description: 'Who may see and join a game.',
      values: {
        PRIVATE: {
          description: 'Only its players see it, and joining takes its invite code or an invitation by name.',
        },
        PUBLIC: { description: 'It is listed, and anyone may watch or join.' },
      },
    }),
  }
}
