import type { FastifyPluginCallback, FastifyRequest } from 'fastify'
import type { Language } from '../rules/engine/text.js'
import type { JobDefinition } from '../infra/queue/definitions.js'
import { type Operation, operationsIn } from './operation.js'
import type { Services } from './services.js'

/** What a feature's `index.ts` hands to the server. */
export interface Feature {
  /** Its modules that export operations, under the OpenAPI tag of their routes. */
  readonly operations: Readonly<Record<string, readonly object[]>>
  /** Describes the tags that this feature introduces. */
  readonly tags?: Readonly<Record<string, string>>
  /** Its modules that export notices. */
  readonly notices?: readonly object[]
  /** A Fastify plugin for the HTML pages that it serves outside the two APIs. */
  readonly pages?: FastifyPluginCallback<PageOptions>
  /** Its background work, which every worker runs. */
  readonly jobs?: readonly JobDefinition<Services>[]
}

export interface PageOptions {
  readonly services: Services
  /** Logs and counts an error, and gives what to tell the sender of the request. */
  readonly explain: (
    error: unknown,
    request: FastifyRequest,
  ) => { status: number; message: string; language: Language }
}

export interface NamedOperation extends Operation {
  readonly name: string
  readonly tag: string
}

export function operationsOf(features: readonly Feature[]): NamedOperation[] {
  return features
    .flatMap(({ operations }) => Object.entries(operations))
    .flatMap(([tag, modules]) =>
      modules.flatMap(operationsIn).map(([name, operation]) => ({ ...operation, name, tag })),
    )
}
