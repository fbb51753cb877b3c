import type { FastifyPluginCallback, FastifyReply, FastifyRequest } from 'fastify'
import type { Language } from '../rules/engine/text.js'
import type { JobDefinition } from '../infra/queue/definitions.js'
import type { Recipient, ReplyChoice } from './notice.js'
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
  /** How to answer its notices from a mail or a chat app, by the `kind` of a notice's `reply`. */
  readonly replies?: Readonly<Record<string, Reply>>
  /** A Fastify plugin for the pages and endpoints that it serves outside the two APIs. */
  readonly pages?: FastifyPluginCallback<PageOptions>
  /** Its background work, which every worker runs. */
  readonly jobs?: readonly JobDefinition<Services>[]
}

/**
 * Shows and answers a notice's question, such as a deal, by its id. Both must refuse a user whom it does not concern.
 */
export interface Reply {
  /** How it stands now, in the user's language. There are no choices once it cannot be answered. */
  read(
    services: Services,
    user: Recipient,
    id: string,
  ): Promise<{ gameId: string; lines: string[]; choices: readonly ReplyChoice[] }>
  answer(services: Services, user: Recipient, id: string, key: string): Promise<void>
}

export interface PageOptions {
  readonly services: Services
  /** Logs and counts an error, and gives what to tell the sender of the request. */
  readonly explain: (
    error: unknown,
    request: FastifyRequest,
  ) => { status: number; message: string; language: Language }
  /** Answers with the web client, whose router must know the request's path. */
  readonly sendWebClient: (reply: FastifyReply) => FastifyReply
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
