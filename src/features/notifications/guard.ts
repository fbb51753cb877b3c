import { lookup } from 'node:dns/promises'
import { isIP } from 'node:net'
import ipaddr from 'ipaddr.js'
import { defineRefusal } from '../../operations/refusal.js'

type Address = ipaddr.IPv4 | ipaddr.IPv6
type Range = [Address, number]

/** Gives every address of a host name. */
export type Resolver = (host: string) => Promise<string[]>

export const systemResolver: Resolver = async (host) =>
  (await lookup(host, { all: true })).map(({ address }) => address)

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3')
/** It is in a public range, but on Azure it leads to the host of the virtual machine. */
const AZURE_HOST = ipaddr.parseCIDR('168.63.129.16/32')

const privateAddress = defineRefusal('INVALID_INPUT', 'PRIVATE_ADDRESS', {
  en: 'This URL leads to a private address outside MAKLER_WEBHOOK_ALLOW.',
  ru: 'Этот адрес ведёт в частную сеть, которой нет в MAKLER_WEBHOOK_ALLOW.',
})

const httpsNeeded = defineRefusal('INVALID_INPUT', 'HTTPS_NEEDED', {
  en: 'This URL must use HTTPS, unless it is within MAKLER_WEBHOOK_ALLOW.',
  ru: 'Адрес должен начинаться с https://, если только он не входит в MAKLER_WEBHOOK_ALLOW.',
})

/** Keeps users' URLs away from the server's own network, apart from the ranges that the operator allows. */
export class AddressGuard {
  constructor(
    private readonly allowed: readonly Range[],
    private readonly resolve: Resolver,
  ) {}

  /** The addresses to connect to. Resolving the name again could give others, so use these. */
  async approve(url: URL): Promise<string[]> {
    const host = url.hostname.replace(/^\[|\]$/g, '')
    const addresses = isIP(host) ? [host] : await this.resolve(host)
    if (addresses.length === 0) throw new Error(`${host} has no address`)

    const unlisted = addresses.map((text) => ipaddr.process(text)).filter((each) => !this.isAllowed(each))
    if (!unlisted.every(isPublic)) throw privateAddress()
    if (unlisted.length > 0 && url.protocol !== 'https:') throw httpsNeeded()
    return addresses
  }

  private isAllowed(address: Address): boolean {
    return this.allowed.some((range) => within(address, range))
  }
}

function isPublic(address: Address): boolean {
  if (address.range() !== 'unicast') return false
  return address.kind() === 'ipv4' ? !within(address, AZURE_HOST) : within(address, GLOBAL_IPV6)
}

function within(address: Address, range: Range): boolean {
  return address.kind() === range[0].kind() && address.match(range)
}
