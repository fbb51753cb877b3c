import type { z } from 'zod'
import type { Access, AccessRule, Caller, User, UserFor } from './caller.js'
import type { Shown } from './fields.js'
import type { Services } from './services.js'

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'

/** What an operation is given besides its input. */
export interface Call<Who extends User | null = User | null> extends Services {
  readonly caller: Caller
  readonly user: Who
}

type Parsed<Fields extends z.ZodRawShape> = z.output<z.ZodObject<Fields>>
type Awaitable<Value> = Value | Promise<Value>

interface Declaration<A extends Access, Fields extends z.ZodRawShape, Parent> extends AccessRule<A> {
  /** For both APIs. The first sentence is the summary in OpenAPI. */
  readonly description: string
  /** Under `/v1`. `{name}` is a field of the input, or of the parent's; the others are the query or the body. */
  readonly route?: `${Method} /${string}`
  /** By default it is a mutation if its route is not a GET, and else a query. */
  readonly kind?: 'query' | 'mutation' | 'subscription'
  /** Makes this a field of what another operation returns. In REST, the parent runs first. */
  readonly parent?: Operation<Parent>
  readonly input?: Fields
  /** False leaves it out of GraphQL. The options keep the forms that GraphQL was released with. */
  readonly graphql?: false | { readonly name?: string; readonly nullable?: true }
  readonly rest?: {
    readonly operationId?: string
    readonly status?: 201
    /** Replaces the body that follows from the input, and must give the same fields. */
    readonly body?: z.ZodType
    /** The reply is a file, with a name that ends so. The operation returns a `Download`. */
    readonly download?: { readonly name: string; readonly type: string }
  }
}

/** An operation with its types erased, as the adapters of GraphQL and REST see it. */
export interface Operation<Result = unknown> extends Declaration<Access, z.ZodRawShape, unknown> {
  readonly kind: 'query' | 'mutation' | 'subscription'
  readonly input: z.ZodRawShape
  /** Without one, GraphQL answers `true` and REST 204. */
  readonly output?: z.ZodType
  readonly run: (call: Call, input: Record<string, unknown>, parent: unknown) => Awaitable<Result>
}

const declared = new WeakSet<object>()

/**
 * Declares an operation, which is named by its export. Its GraphQL field, REST route, OpenAPI entry and access
 * test follow from this. `run` is called only once the caller and the input have been checked.
 */
export function defineOperation<
  A extends Access,
  Fields extends z.ZodRawShape,
  Result extends Shown<Output> | AsyncIterable<Shown<Output>>,
  Output extends z.ZodType = z.ZodVoid,
  Parent = never,
>(
  declaration: Declaration<A, Fields, Parent> & {
    readonly output?: Output
    readonly run: (call: Call<UserFor<A>>, input: Parsed<Fields>, parent: Parent) => Awaitable<Result>
  },
): Operation<Result> {
  const kind = (declaration.route?.startsWith('GET') ?? true) ? 'query' : 'mutation'
  const operation = { kind, input: {}, ...declaration } as unknown as Operation<Result>
  declared.add(operation)
  return operation
}

/** The operations that a module exports, by name. */
export function operationsIn(module: object): [name: string, operation: Operation][] {
  return Object.entries(module).filter((entry): entry is [string, Operation] =>
    declared.has(entry[1] as object),
  )
}
