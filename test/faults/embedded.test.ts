import { expect, it } from 'vitest'
import { findEmbedded } from '../../src/infra/embedded/index.js'
import { serve } from '../support/cli.js'
import { migratedEmbeddedFolder } from '../support/embedded.js'
import { startReceiver } from '../support/receiver.js'
import { audit } from './support/audit.js'
import { SimulatedPlayers } from './support/simulated-players.js'
import { holdFault, LONG, SETTINGS, SCENARIO_TIMEOUT } from './support/run-settings.js'

const KILLS = LONG ? 10 : 2

it('the embedded database does everything once through kills', SCENARIO_TIMEOUT, async () => {
  const settings = { ...SETTINGS, MAKLER_DATA: await migratedEmbeddedFolder() }
  const receiver = await startReceiver()
  let server = serve(settings)
  const urls = [await server.ready()]

  const simulated = new SimulatedPlayers(urls, receiver.url)
  await simulated.startTables(LONG ? 3 : 2)

  // One process is the API, the worker and the database, so each kill takes all three.
  for (let kills = 0; kills < KILLS; kills++) {
    await holdFault()
    await simulated.playsOn()
    await server.stop('SIGKILL')
    server = serve(settings)
    urls[0] = await server.ready()
  }
  await simulated.playsOn()

  await audit(simulated, receiver.received, await findEmbedded(settings.MAKLER_DATA), urls)
  expect(server.logged().filter(({ level }) => level !== 'info')).toEqual([])
})
