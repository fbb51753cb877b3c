import { expect, it } from 'vitest'
import { connectSql } from '../../src/infra/database/connect.js'
import { audit } from '../faults/support/audit.js'
import { SCENARIO_TIMEOUT, SETTINGS } from '../faults/support/run-settings.js'
import { openTable } from '../faults/support/tables.js'
import { setOrders } from '../support/by-post.js'
import { Client, refusal } from '../support/client.js'
import { startReceiver } from '../support/receiver.js'
import { describeWithServices, freshDatabase, freshRedis } from '../support/services.js'
import { EarlierPlayers } from './support/players.js'
import { start } from './support/processes.js'
import { NEW, OLD } from './support/release.js'

/** A process that is short of CPU logs these, whatever its release. The audit shows that the work was done. */
const OF_A_BUSY_MACHINE = ['A loop has stalled', 'Redis is down', 'PostgreSQL is down']

const freshSettings = async () => ({
  ...SETTINGS,
  DATABASE_URL: await freshDatabase(),
  REDIS_URL: await freshRedis(),
})

describeWithServices('both releases on one database', () => {
  it(
    'lose no move, webhook or deadline while a cluster is replaced under load',
    SCENARIO_TIMEOUT,
    async () => {
      const [settings, receiver] = await Promise.all([freshSettings(), startReceiver()])
      // In this order, each role of the one release works beside each role of the other.
      const roles = ['worker', 'api', 'worker', 'api']
      const processes = await Promise.all(roles.map((role) => start(OLD, settings, role)))
      const apiUrls = () => processes.filter((_, each) => roles[each] === 'api').map(({ url }) => url)
      const urls = apiUrls()

      const simulated = new EarlierPlayers(urls, receiver.url)
      await simulated.startTables(2)
      await simulated.playsOn(60)
      for (const [each, role] of roles.entries()) {
        await processes[each].stop()
        processes[each] = await start(NEW, settings, role)
        urls.splice(0, urls.length, ...apiUrls())
        await simulated.playsOn(60)
      }

      await audit(simulated, receiver.received, settings.DATABASE_URL, urls, { playOnly: true })
      await expectNoRepeats(receiver.received, settings.DATABASE_URL)
      await Promise.all(processes.map(({ stop }) => stop()))
      const errors = processes.flatMap(({ logged }) => logged()).filter(({ level }) => level === 'error')
      expect(errors.filter(({ msg }) => !OF_A_BUSY_MACHINE.includes(msg))).toEqual([])
    },
  )

  it('the old one serves what it can, and turns away what it would get wrong', SCENARIO_TIMEOUT, async () => {
    const settings = await freshSettings()
    const old = await start(OLD, settings, 'api')
    const table = await openTable(old.url)
    const { url } = await start(NEW, settings)
    const [host, guest] = table.players

    // Its statements still fit the tables.
    const open = await host.create()
    await host.mutate('invitePlayer', { gameId: open.id, name: guest.user.name })
    expect(await guest.ask('{ myInvitations { nodes { id } } }')).toEqual({ nodes: [{ id: open.id }] })
    await guest.mutate('declineInvitation', { gameId: open.id }, '')
    await host.mutate('sendMessage', { gameId: table.id, text: 'Still here' }, 'id')
    expect((await host.ask('{ myGames { nodes { id } } }')).nodes).toHaveLength(2)
    for (const query of ['publicGames { nodes { id } }', 'tokens { id }', 'notifications { digestAt }'])
      await host.ask(`{ ${query} }`)

    // A move made through it is known to have been made by hand, so its player can no longer abort the game.
    const { player: mover } = await table.step()
    const aborting = mover.at(url).mutate('abortGame', { gameId: table.id })
    await expect(aborting).rejects.toMatchObject({ reason: 'ALREADY_MOVED' })

    // It knows nothing of newer orders, so it makes no move once they may have been given.
    const other = await openTable(old.url)
    const { player, id: decisionId } = await other.due()
    await setOrders(player.at(url), other, { queue: [], maxTurns: 2 })
    expect(await refusal(player.play(other.id, decisionId, { kind: 'roll' }))).toBe('UNAVAILABLE')
    await player.at(url).play(other.id, decisionId, { kind: 'roll' })
    expect(await refusal(other.read())).toBe('UNAVAILABLE')

    // It would start this game with the printed cash.
    const changed = await host.at(url).create({ figures: [{ key: 'startingCash', value: 50_000 }] })
    expect(await refusal(guest.join(changed))).toBe('UNAVAILABLE')
    expect((await guest.at(url).join(changed)).seats).toMatchObject([{ cash: 50_000 }, { cash: 50_000 }])

    // The name of an account that it made is kept from look-alikes, and is free again once the account is erased.
    const leaver = await Client.register(old.url, 'Tom')
    expect(await refusal(Client.register(url, 'Том'))).toBe('INVALID_INPUT')
    expect(await refusal(leaver.mutate('deleteAccount', {}, ''))).toBe('UNAVAILABLE')
    await leaver.at(url).mutate('deleteAccount', {}, '')
    await Client.register(url, 'Том')

    await old.stop()
    await expect(start(OLD, settings)).rejects.toThrow('The database is newer than this version of Makler')
  })
})

/** On a busy machine the receiver may answer too late, and is then rightly sent that message again. */
async function expectNoRepeats(received, databaseUrl: string) {
  const sql = connectSql(databaseUrl, { max: 1 })
  const failed = await sql`SELECT id FROM deliveries WHERE last_failure IS NOT NULL`.finally(() => sql.end())
  const retried = new Set(failed.map(({ id }) => id))
  const ids = received.map(({ headers }) => headers['webhook-id']).filter((id) => !retried.has(id))
  expect(ids.length).toBeGreaterThan(retried.size)
  expect(new Set(ids).size, 'webhooks, each sent once').toBe(ids.length)
}
