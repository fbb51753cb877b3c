import { z } from 'zod'
import { type Feature, type NamedOperation, operationsOf } from '../../operations/feature.js'
import type { Method } from '../../operations/operation.js'

/** An operation as REST serves it, with its input divided between the path and the query or the body. */
export interface Route {
  readonly operation: NamedOperation
  readonly method: Method
  /** With the input's names: `/v1/games/{gameId}/leave`. */
  readonly path: string
  readonly params: z.ZodRawShape
  readonly query: z.ZodRawShape
  readonly body?: z.ZodType
  readonly status: number
}

export function routesOf(features: readonly Feature[]): Route[] {
  return operationsOf(features).flatMap((operation) => {
    if (!operation.route) return []
    const [method, path] = operation.route.split(' ') as [Method, string]
    const fields = Object.entries({ ...operation.parent?.input, ...operation.input })
    const params = fields.filter(([name]) => path.includes(`{${name}}`))
    const others = fields.filter((field) => !params.includes(field))
    const hasBody = method !== 'GET' && others.length > 0
    return {
      operation,
      method,
      path: `/v1${path}`,
      params: Object.fromEntries(params),
      query: hasBody ? {} : Object.fromEntries(others),
      // Strict, so that a misspelt field is refused rather than ignored.
      body: hasBody ? (operation.rest?.body ?? z.strictObject(Object.fromEntries(others))) : undefined,
      status: operation.output ? (operation.rest?.status ?? 200) : 204,
    }
  })
}
