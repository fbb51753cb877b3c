import ipaddr from 'ipaddr.js'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { LOOKUP_TIMEOUT_MS } from '../../../src/features/notifications/endpoint.js'
import { AddressGuard } from '../../../src/features/notifications/guard.js'
import { httpTransport } from '../../../src/features/notifications/transport.js'
import { MAX_SENDING_MS } from '../../../src/features/notifications/webhooks/deliver.js'
import { DESTINATIONS } from '../../../src/features/notifications/delivery-leases.js'
import { startReceiver } from '../../support/receiver.js'

const PUBLIC = ['93.184.215.14', '2606:2800:21f:cb07::1']

/** The guard only judges: it opens no socket, and its resolver here is a list. */
function approve(url: string, resolved: string[], ...allowed: string[]) {
  const ranges = allowed.map((range) => ipaddr.parseCIDR(range))
  return new AddressGuard(ranges, async () => resolved).approve(new URL(url))
}

describe('the address guard', () => {
  it('approves public addresses over HTTPS', async () => {
    expect(await approve('https://hooks.test/', PUBLIC)).toEqual(PUBLIC)
    await expect(approve('http://hooks.test/', PUBLIC)).rejects.toThrow('HTTPS')
  })

  it.each(
    `127.0.0.1 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 224.0.0.1 255.255.255.255
     :: ::1 fe80::1 fd00::1 fec0::1 ::ffff:10.0.0.1 ::a00:1 64:ff9b::a00:1 2002:a00:1::`.split(/\s+/),
  )('refuses a name that has %s among its addresses', async (address) => {
    await expect(approve('https://hooks.test/', [...PUBLIC, address])).rejects.toThrow('private address')
  })

  it.each(['168.63.129.16', '::ffff:168.63.129.16'])(
    "refuses Azure's host at %s, and not its neighbours",
    async (address) => {
      await expect(approve('https://hooks.test/', [address])).rejects.toThrow('private address')
      expect(await approve('https://hooks.test/', ['168.63.129.17'])).toEqual(['168.63.129.17'])
    },
  )

  it.each(['127.1', '2130706433', '0x7f.0.0.1', '[::1]', '[::ffff:127.0.0.1]'])(
    'sees through %s',
    async (host) => {
      await expect(approve(`https://${host}/`, PUBLIC)).rejects.toThrow('private address')
    },
  )

  it('lets the allowed ranges through, also by plain HTTP, and no others', async () => {
    const inside = ['10.1.0.1', '::ffff:10.1.0.2']
    expect(await approve('http://bot.test/', inside, '::1/128', '10.1.0.0/16')).toEqual(inside)
    await expect(approve('http://bot.test/', ['10.2.0.1'], '10.1.0.0/16')).rejects.toThrow('private address')
  })
})

describe('the transport', () => {
  const post = (port: number) =>
    httpTransport({
      url: new URL(`http://hooks.test:${port}/in?a=1`),
      addresses: ['127.0.0.1'],
      headers: {},
      body: 'ход',
    })

  it('connects to the address that was checked, under the name in the URL', async () => {
    const { port, received } = await startReceiver()
    expect(await post(port)).toMatchObject({ status: 200 })
    expect(received).toMatchObject([
      { path: '/in?a=1', body: 'ход', headers: { host: `hooks.test:${port}` } },
    ])
  })

  it('uses a connection again, and opens another if that one turns out to be closed', async () => {
    const sockets = []
    const { port } = await startReceiver((reply) => {
      if (sockets.push(reply.socket) === 2) reply.socket.destroy()
      else reply.writeHead(204).end()
    })
    expect(await post(port)).toMatchObject({ status: 204 })
    await new Promise(setImmediate)
    expect(await post(port)).toMatchObject({ status: 204 })
    expect(sockets.map((each) => each === sockets[0])).toEqual([true, true, false])
  })

  it('reads only the beginning of a reply that never ends', async () => {
    const { port } = await startReceiver(
      (reply) => void reply.writeHead(503, { 'retry-after': '7' }).write('x'.repeat(100_000)),
    )
    expect(await post(port)).toEqual({ status: 503, retryAfter: '7', body: 'x'.repeat(1024) })
  })

  it('fails on a switch of protocols, which is neither a reply nor an error', async () => {
    const { port } = await startReceiver(
      (reply) => void reply.writeHead(101, { connection: 'upgrade', upgrade: 'websocket' }).end(),
    )
    await expect(post(port)).rejects.toThrow('without an answer')
  })

  it('waits 15 seconds for an answer, which still ends within the turn', async () => {
    const limit = new AbortController()
    const timeout = vi.spyOn(AbortSignal, 'timeout').mockReturnValueOnce(limit.signal)
    onTestFinished(() => timeout.mockRestore())
    const { port } = await startReceiver(() => limit.abort())
    await expect(post(port)).rejects.toThrow('No answer came in time.')
    const [[ms]] = timeout.mock.calls
    expect(ms).toBe(15_000)
    expect(MAX_SENDING_MS + LOOKUP_TIMEOUT_MS + ms).toBeLessThan(DESTINATIONS.webhooks.leaseSeconds * 1000)
  })

  it('follows no redirect', async () => {
    const { port, received } = await startReceiver(
      (reply) => void reply.writeHead(307, { location: '/on' }).end(),
    )
    expect(await post(port)).toMatchObject({ status: 307 })
    expect(received).toHaveLength(1)
  })
})
