import { describe, expect, it } from 'vitest'
import { relayNotices } from '../../../src/features/notifications/relay.js'
import { type Client, refusal } from '../../support/client.js'
import { testServer } from '../../support/server.js'

const server = await testServer()
const OFF = { disabledAt: expect.any(String), lastFailure: 'The token that set it up was revoked.' }
const ON = { disabledAt: null, lastFailure: null }

const bearing = (owner: Client, token: string) => owner.at(server.url, { authorization: `Bearer ${token}` })
const hook = async (maker: Client, url = 'https://hooks.test/') =>
  (await maker.subscribe(url, ['game.finished'])).webhook.id
const update = (editor: Client, webhookId: string, change: object) =>
  editor.mutate('updateWebhook', { webhookId, ...change }, 'id')
const stateOf = (owner: Client, id: string) =>
  owner.ask(`{ webhook(id: "${id}") { disabledAt lastFailure } }`)

async function programOf(owner: Client) {
  const request = { name: 'Bot', scopes: ['PLAY'] }
  const { secret, token } = await owner.mutate('createToken', request, 'secret token { id }')
  return { program: bearing(owner, secret), revoke: () => owner.mutate('revokeToken', token, 'id') }
}

async function deviceOf(owner: Client) {
  const link = await owner.ask('mutation { createSignInLink { code } }')
  return bearing(owner, (await server.nobody.mutate('signInWithLink', link, 'token')).token)
}

describe('revoking a token', () => {
  it('stops its webhooks, messages that were waiting included, and no others', async () => {
    const [owner, rival] = await server.people(2)
    const [before, after] = [await server.table([owner, rival]), await server.table([owner, rival])]
    const { program, revoke } = await programOf(owner)
    const theirs = await hook(program, 'https://hooks.test/program')
    await hook(owner, 'https://hooks.test/owner')
    await owner.resign(before.id)
    while (await relayNotices(server));

    await revoke()
    await owner.resign(after.id)
    await server.work()
    expect(server.posts.map(({ url }) => url.pathname)).toEqual(['/owner', '/owner'])
    expect(await stateOf(owner, theirs)).toEqual(OFF)
  })

  it('stops a webhook that it redirected or switched on, but not one that it only filtered', async () => {
    const owner = await server.register()
    const { program, revoke } = await programOf(owner)
    const [redirected, revived, filtered] = [await hook(owner), await hook(owner), await hook(owner)]
    await update(program, redirected, { url: 'https://hooks.test/elsewhere' })
    await update(owner, revived, { enabled: false })
    await update(program, revived, { enabled: true })
    await update(program, filtered, { url: 'https://hooks.test/', enabled: true, events: ['turn.due'] })
    await revoke()
    const states = [redirected, revived, filtered].map((id) => stateOf(owner, id))
    expect(await Promise.all(states)).toEqual([OFF, OFF, ON])

    await update(owner, redirected, { enabled: true })
    expect(await stateOf(owner, redirected)).toEqual(ON)
  })

  it('lets it make no webhook in a process that still remembers it', async () => {
    const other = await testServer()
    const owner = await server.register()
    const { program, revoke } = await programOf(owner)
    await program.at(other.url).ask('{ me { id } }')
    await revoke()
    expect(await refusal(hook(program.at(other.url)))).toBe('UNAUTHENTICATED')
    expect(await owner.ask('{ webhooks { id } }')).toEqual([])
  })
})

it("a new password and a program's signOut stop webhooks, and leaving a device does not", async () => {
  const owner = await server.register()
  const [left, lost, { program }] = [await deviceOf(owner), await deviceOf(owner), await programOf(owner)]
  const ids = [await hook(owner), await hook(left), await hook(lost), await hook(program)]
  for (const leaver of [left, program]) await leaver.ask('mutation { signOut }')
  await owner.mutate('changePassword', { newPassword: 'correct horse' }, 'id')
  expect(await Promise.all(ids.map((id) => stateOf(owner, id)))).toEqual([ON, ON, OFF, OFF])
})
