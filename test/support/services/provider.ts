import { containers, dockerAnswers } from './containers.js'
import { findBinaries } from './local.js'

export interface Service {
  url: string
  stop(): Promise<unknown>
}

export interface PostgresOptions {
  /** Whether a commit waits for the disk. Most tests have no need of that. */
  durable?: boolean
}

export interface Provider {
  postgres(options?: PostgresOptions): Promise<Service>
  /** `flags` are those of `redis-server`. */
  redis(flags?: string[]): Promise<Service>
}

export interface Unavailable {
  missing: string
}

export async function findProvider(): Promise<Provider | Unavailable> {
  if (await dockerAnswers()) return containers
  const local = findBinaries()
  if (local.missing === undefined) return local
  return { missing: `Docker does not answer and this machine has no ${local.missing}.` }
}
