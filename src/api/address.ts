import { isIPv4 } from 'node:net'
import ipaddr from 'ipaddr.js'

type Range = ReturnType<typeof ipaddr.parseCIDR>

declare module '../operations/services.js' {
  interface Services {
    readonly network: Network
  }
}

export interface Network {
  /** Reverse proxies, whose X-Forwarded-For is believed. */
  readonly trustProxy: readonly Range[]
  /** Gateways that serve many users, and so have no rates per address. */
  readonly rateLimitExempt: readonly Range[]
}

/**
 * Each proxy appends the address that it heard from, so the list is read from its end for as long as proxies are
 * trusted.
 */
export function clientOf(peer: string, forwarded: string | string[] = [], proxies: readonly Range[]): string {
  if (proxies.length === 0) return peer
  const hops = [forwarded].flat().flatMap((header) => header.split(','))
  let client = peer
  while (hops.length > 0 && isWithin(proxies, client)) client = hops.pop()?.trim() ?? client
  return client
}

/** The key under which rates per address count a client, or undefined if it is exempt. */
export function addressOf(ip: string, exempt: readonly Range[]): string | undefined {
  if (isWithin(exempt, ip)) return undefined
  if (isIPv4(ip)) return ip
  if (!ipaddr.isValid(ip)) return 'unknown'
  const address = ipaddr.process(ip)
  // One IPv6 subscriber has a whole /64 to choose from.
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(':') : address.toString()
}

export function isWithin(ranges: readonly Range[], ip: string): boolean {
  if (ranges.length === 0 || !ipaddr.isValid(ip)) return false
  const address = ipaddr.process(ip)
  return ranges.some(([base, bits]) => base.kind() === address.kind() && address.match(base, bits))
}
