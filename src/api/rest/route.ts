import { z } from 'zod'
import type { Caller } from '../../operations/caller.js'
import type { Download } from '../../features/games/export/download.js'
import type { Services } from '../services.js'

/** What may stand for a value until it is sent: a Date for its text, and a function for what it gives. */
type Source<Value> = unknown extends Value ? unknown : Parts<Value> | (() => Parts<Value>)
type Parts<Value> = Value extends string
  ? string extends Value
    ? string | Date
    : Value
  : Value extends readonly (infer Item)[]
    ? readonly Source<Item>[]
    : Value extends object
      ? Fields<Value>
      : Value
export type Fields<Value> = { readonly [Name in keyof Value]: Source<Value[Name]> }

export interface Call extends Services {
  readonly caller: Caller
  /** The `{id}` of the path. */
  readonly id: string
  /** The body or the query, and the path's other parameters. */
  readonly input: Readonly<Record<string, unknown>>
}

interface Spec<Reply extends z.ZodType> {
  /** Its name in generated clients, which is its name in GraphQL where it has one. */
  readonly operationId: string
  readonly summary: string
  readonly description?: string
  /** It is served without a token too. */
  readonly open?: true
  readonly query?: z.ZodObject
  readonly body?: z.ZodType
  /** Without one, the status is 204. */
  readonly reply?: Reply
  readonly creates?: true
  /** For a reply that is saved: the end of its file's name. */
  readonly download?: 'export.json' | 'ledger.csv'
  readonly serve: (call: Call) => Source<z.input<Reply>> | Promise<Source<z.input<Reply>> | Download>
}

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'

export interface Route extends Omit<Spec<z.ZodType>, 'serve'> {
  readonly method: Method
  /** As OpenAPI writes it: `/v1/games/{id}`. */
  readonly path: string
  readonly serve: (call: Call) => unknown
}

export interface RouteGroup {
  readonly name: string
  readonly description: string
  readonly routes: readonly Route[]
}

/** One declaration is served, checks requests, types the reply and makes the OpenAPI document. */
export function route<Reply extends z.ZodType = z.ZodVoid>(
  line: `${Method} /${string}`,
  spec: Spec<Reply>,
): Route {
  const [method, path] = line.split(' ') as [Method, string]
  return { ...spec, method, path: `/v1${path}` }
}

export function statusOf({ reply, creates }: Route): number {
  if (!reply) return 204
  return creates ? 201 : 200
}

/** A body with the named fields of a use case's input, each with its description. A misspelt field is refused. */
export function bodyOf<Shape extends Record<string, z.ZodType>>(
  { shape }: { shape: Shape },
  descriptions: { readonly [Name in keyof Shape]?: string },
): z.ZodObject {
  const fields = Object.entries(descriptions).map(([name, text = '']) => [name, shape[name]?.describe(text)])
  return z.strictObject(Object.fromEntries(fields) as z.ZodRawShape)
}
