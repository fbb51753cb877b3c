import { containers, dockerAnswers } from './containers.js'
import { findBinaries } from './local.js'

export interface Service {
  url: string
  stop(): Promise<unknown>
}

export interface Provider {
  postgres(): Promise<Service>
  redis(): Promise<Service>
}

export interface Unavailable {
  missing: string
}

export async function findProvider(): Promise<Provider | Unavailable> {
  if (await dockerAnswers()) return containers
  const local = findBinaries()
  if (!('missing' in local)) return local
  return { missing: `Docker does not answer and this machine has no ${local.missing}.` }
}
