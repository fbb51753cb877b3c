import { z } from 'zod'
import type { OutboxEvent } from '../infra/database/outbox.js'
import type { Language, Text } from '../rules/engine/text.js'
import type { User } from './caller.js'
import { enumOf, type Shown } from './fields.js'

export const notificationKind = enumOf('NotificationKind', 'What a person can be told of.', {
  TURN: 'You must decide, or a pause is asked for, begins or ends.',
  REMINDER: '80% of your time has gone.',
  EXPIRY: 'Your time ran out, or a bot stands in for you.',
  OFFER: 'An offer for you, or the answer to yours.',
  INVITATION: 'You are invited to a game.',
  MENTION: "You are mentioned in a game's chat.",
  START: 'A game of yours has begun, or a seat in it has passed to another person.',
  RESULT: 'A game of yours is over.',
  TROUBLE: 'A webhook or another channel of yours was switched off.',
})
export type NotificationKind = z.output<typeof notificationKind>

export interface Recipient extends User {
  readonly language: Language
}

/** What a notice may read when it is sent. A feature adds to it by augmenting this interface. */
export interface NoticeContext {
  /** Null for an operator's webhook. */
  readonly recipient: Recipient | null
}

/** A notice in words, for mail and chat apps. A string is the same in both languages. */
export interface NoticeText {
  readonly subject: Text
  readonly lines?: readonly (Text | string)[]
  /** The page of the site to link to, for a notice that is not about one game. */
  readonly page?: { readonly label: Text; readonly path: string }
  /** By when the reader must answer. The message states it, and quiet hours and digests leave time for it. */
  readonly answerBy?: Date
  /** Something that the reader can answer from the message itself. `kind` names one of a feature's `replies`. */
  readonly reply?: { readonly kind: string; readonly id: string; readonly choices: readonly ReplyChoice[] }
}

export interface ReplyChoice {
  /** A short word in Latin letters. */
  readonly key: string
  readonly label: Text
}

type Data<Fields extends z.ZodRawShape> = Shown<z.ZodObject<Fields>>
/** A date that has been stored comes back as a string. */
type Stored<Value> = { [Key in keyof Value]: Value[Key] extends Date ? Date | string : Value[Key] }
type Awaitable<Value> = Value | Promise<Value>

export interface NoticeDeclaration<
  Fields extends z.ZodRawShape = z.ZodRawShape,
  Sent extends z.ZodRawShape = z.ZodRawShape,
> {
  readonly type: string
  /** For the OpenAPI document. */
  readonly description: string
  /** Whether a spectator could know of it. Only then is an operator's webhook sent it. */
  readonly isPublic: boolean
  /** What is stored. It must hold nothing that its recipients may not see. */
  readonly data: Fields
  /** For webhooks that are sent something else than the stored data. Each item of `build` is one message. */
  readonly webhook?: {
    readonly data: Sent
    build(data: Stored<Data<Fields>>, context: NoticeContext): Promise<Stored<Data<Sent>>[]>
  }
  /** Without this, only webhooks are sent it. */
  readonly people?: {
    kind(data: Stored<Data<Fields>>): NotificationKind
    /** How long to wait before sending, in case the notice becomes needless. */
    delaySeconds?(data: Stored<Data<Fields>>): number
    /** Called just before sending. Null if there is nothing left to say. */
    word(data: Stored<Data<Fields>>, context: NoticeContext): Awaitable<NoticeText | null>
  }
}

/** Makes an outbox event for a user, or with null for every player of the game that `data` names. */
export type Notice<Value> = (userId: string | null, data: Value, at: Date) => OutboxEvent

const declarations = new WeakMap<object, NoticeDeclaration>()

/** Declares a type of notice, and gives its constructor. Export it from a module in the feature's `notices`. */
export function defineNotice<Fields extends z.ZodRawShape, Sent extends z.ZodRawShape>(
  declaration: NoticeDeclaration<Fields, Sent>,
): Notice<Data<Fields>> {
  const { type } = declaration
  const notice: Notice<Data<Fields>> = (userId, data, at) => ({ type, userId, data, at })
  declarations.set(notice, declaration)
  return notice
}

/** The notices of all features, by type. */
export const NOTICES = new Map<string, NoticeDeclaration>()

/** Lazy, because operations are declared before the notices are registered. */
export const noticeType = z.lazy(() => z.enum([...NOTICES.keys()]))

export function registerNotices(modules: readonly object[]): void {
  const exported = modules.flatMap((module) => Object.values<object>(module as Record<string, object>))
  // Sorted, since the order of a module's exports depends on what loads it.
  const declared = exported
    .flatMap((each) => declarations.get(each) ?? [])
    .sort((a, b) => (a.type < b.type ? -1 : 1))
  for (const declaration of declared) {
    if (NOTICES.has(declaration.type)) throw new Error(`The notice ${declaration.type} is declared twice`)
    NOTICES.set(declaration.type, declaration)
  }
}
