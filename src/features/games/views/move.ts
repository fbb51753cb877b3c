import { z } from 'zod'
import type { MoveSource } from '../../../infra/database/database.js'
import {
  dateTime,
  enumOf,
  list,
  money,
  nameOf,
  object,
  type Shown,
  text,
  variants,
  whole,
} from '../../../operations/fields.js'
import { pascalCase } from '../../../operations/spelling.js'
import type { GameEvent } from '../../../rules/engine/event.js'
import { eventKindsOf } from '../../../rules/engine/evolve.js'
import { type StoryLine, storyOf } from '../../../rules/engine/story.js'
import type { Title } from '../../../rules/engine/title.js'
import { eventText, maySee, viewEvent } from '../../../rules/engine/view.js'
import { paid, paymentLabel } from '../../../rules/mechanics/money.js'
import { titles } from '../../../rules/titles/index.js'
import type { Move } from '../store/log.js'
import type { ViewContext } from './context.js'
import { offerShape } from './decision.js'

/** An event's type, the fields that the viewer may know, and its sentence. */
export type EventView = GameEvent & { readonly text: string }

const eventFields = {
  type: text('As in an export: `rolled`, `paid`.'),
  text: text("What happened, in the reader's language."),
}

const paymentFields = { label: text("What the payment is called, in the reader's language: `Fine`, `Rent`.") }

const eventTypeName = (type: string): string => `${pascalCase(type)}Event`

/** The type behind `Event` for every kind of event of these titles. */
export function eventShape(of: readonly Title[]): z.ZodType<EventView, EventView> {
  const members = of
    .flatMap((title) => eventKindsOf(title))
    .map(({ type, description, fields, secrets }) => {
      const hidden = Object.entries(secrets).map(([name, field]) => {
        const meaning = `${z.globalRegistry.get(field)?.description ?? ''} Withheld while it is a secret from the reader.`
        return [name, z.optional(field).describe(meaning)] as const
      })
      return object(eventTypeName(type), description, {
        ...eventFields,
        type: z.literal(type).describe(eventFields.type.description ?? ''),
        ...fields,
        ...Object.fromEntries(hidden),
        ...(type === paid.type && paymentFields),
      })
    })
  const distinct = [...new Map(members.map((member) => [nameOf(member), member])).values()]
  return variants(
    'Event',
    'Something that happened. Expect new types.',
    { members, common: eventFields, typeOf: ({ type }: EventView) => eventTypeName(type) },
    z.discriminatedUnion('type', distinct as [(typeof distinct)[number]]),
  )
}

const action = object('Action', 'What a seat did.', {
  kind: text('The kind of the legal action, or `resign`.'),
  target: text('Its target.').optional(),
  amount: money('The amount that was sent.').optional(),
  offer: offerShape.describe('The offer that was made.').optional(),
})

export const moveSource = enumOf<MoveSource>('MoveSource', 'Who or what made a move.', {
  PLAYER: "The seat's player.",
  ORDERS: "The player's standing orders.",
  BOT: 'A bot.',
  TIMEOUT: 'The clock, which played the safe default.',
  SYSTEM: 'The server, as when it sets a game up.',
})

export const moveShape = object('Move', 'One entry of the log: an action and all that came of it.', {
  seq: whole('Its number, from 1.'),
  at: dateTime('When it was made.'),
  rules: whole("The version of the title's rules that it was made under."),
  seat: whole("Whose move it was; null for the server's own.").nullable(),
  source: moveSource,
  action: action
    .describe('Shown only to its seat until the game is over, since it may hold a sealed bid.')
    .nullable(),
  events: list(eventShape(titles), 'What happened, in order.'),
  story: list(
    text('A sentence.'),
    "The move in as few sentences as a person would use, in the reader's language.",
  ),
  storyEvents: list(
    list(whole('A place in `events`, from 0.'), 'The events that one sentence tells.'),
    'For each sentence of `story`, the events that it tells.',
  ),
})

export type MoveView = Shown<typeof moveShape>

export function viewMove(context: ViewContext, move: Move): MoveView {
  const { seq, at, rules, seat, source } = move
  // An action may hold a sealed bid, and even its kind tells a bid from a pass.
  const seen = maySee(context.viewer, seat) ? move.action : null
  const action = seen?.offer && seat !== null ? { ...seen, offer: { from: seat, ...seen.offer } } : seen
  return Object.assign(new MoveEvents(context, move.events), { seq, at, rules, seat, source, action })
}

/** A move's events and story, which are worked out only if they are asked for. `toJSON` is for webhooks. */
class MoveEvents {
  readonly #context: ViewContext
  readonly #recorded: readonly GameEvent[]
  #visible: GameEvent[] | undefined
  #events: EventView[] | undefined
  #lines: StoryLine[] | undefined

  constructor(context: ViewContext, recorded: readonly GameEvent[]) {
    this.#context = context
    this.#recorded = recorded
  }

  get events(): EventView[] {
    const { localiser } = this.#context
    return (this.#events ??= this.#seen().map((fields, index, all) => {
      const event = {
        ...fields,
        get text() {
          return localiser.word(eventText(localiser.title, all, index))
        },
      }
      if (fields.type !== paid.type) return event
      const get = (): string => localiser.word(paymentLabel(all, index))
      return Object.defineProperty(event, 'label', { get, enumerable: true })
    }))
  }

  get story(): string[] {
    return this.#storyLines().map(({ text }) => this.#context.localiser.word(text))
  }

  get storyEvents(): number[][] {
    return this.#storyLines().map(({ events }) => events.map((event) => this.#seen().indexOf(event)))
  }

  toJSON(): object {
    return Object.assign({ events: this.events, story: this.story, storyEvents: this.storyEvents }, this)
  }

  #storyLines(): StoryLine[] {
    return (this.#lines ??= storyOf(this.#context.localiser.title, this.#seen()))
  }

  #seen(): GameEvent[] {
    const { viewer, localiser } = this.#context
    return (this.#visible ??= this.#recorded.map((event) => viewEvent(localiser.title, event, viewer)))
  }
}
