import ipaddr from 'ipaddr.js'

type Range = ReturnType<typeof ipaddr.parseCIDR>

export interface Network {
  /** Reverse proxies, whose X-Forwarded-For is believed. */
  readonly trustProxy: readonly Range[]
  /** Gateways that serve many users, and so have no rates per address. */
  readonly rateLimitExempt: readonly Range[]
}

/** What rates per address count a client as, or undefined if it is exempt. */
export function addressOf(ip: string, exempt: readonly Range[]): string | undefined {
  if (!ipaddr.isValid(ip)) return 'unknown'
  if (isWithin(exempt, ip)) return undefined
  const address = ipaddr.process(ip)
  // One IPv6 subscriber has a whole /64 to choose from.
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(':') : address.toString()
}

export function isWithin(ranges: readonly Range[], ip: string): boolean {
  if (ranges.length === 0 || !ipaddr.isValid(ip)) return false
  const address = ipaddr.process(ip)
  return ranges.some(([base, bits]) => base.kind() === address.kind() && address.match(base, bits))
}
