import { LRUCache } from 'lru-cache'
import { generateVAPIDKeys, getVapidHeaders, type VapidKeys } from 'web-push'
import { HOUR } from '../../../infra/clock.js'
import type { Sql } from '../../../infra/database/connect.js'

/** How this server proves to push services that it is the one that a browser subscribed to (RFC 8292). */
export class Vapid {
  #keys?: VapidKeys
  /** A signed token is good for 12 hours, and signing one costs more than the rest of a message. */
  readonly #authorizations = new LRUCache<string, string>({ max: 100, ttl: 6 * HOUR * 1000 })

  constructor(private readonly sql: Sql) {}

  /** Makes the keys if the database has none. Of processes that do so together, all take the first one's. */
  async keys(): Promise<VapidKeys> {
    while (!this.#keys) {
      const [stored] = await this.sql<VapidKeys[]>`
        SELECT public_key AS "publicKey", private_key AS "privateKey" FROM push_keys`
      if (stored) this.#keys = stored
      else await this.#make()
    }
    return this.#keys
  }

  /** The `Authorization` header for the push service at `origin`. */
  async authorization(origin: string, site: string): Promise<string> {
    const { publicKey, privateKey } = await this.keys()
    const cached = this.#authorizations.get(origin)
    if (cached) return cached
    const { Authorization } = getVapidHeaders(origin, contactOf(site), publicKey, privateKey, 'aes128gcm')
    this.#authorizations.set(origin, Authorization)
    return Authorization
  }

  async #make(): Promise<void> {
    const { publicKey, privateKey } = generateVAPIDKeys()
    await this.sql`
      INSERT INTO push_keys (public_key, private_key) VALUES (${publicKey}, ${privateKey}) ON CONFLICT DO NOTHING`
  }
}

/** A push service wants a way to reach the operator, and takes only `https:` or `mailto:`. */
function contactOf(site: string): string {
  const { protocol, hostname } = new URL(site)
  return protocol === 'https:' && hostname !== 'localhost' ? site : `mailto:makler@${hostname}`
}
