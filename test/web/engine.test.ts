import { readFileSync } from 'node:fs'
import { build } from 'esbuild'
import { expect, it } from 'vitest'
import * as engine from '../../src/rules/library/index.js'
import { noBrowser, visit } from '../support/browser.js'

/** Runs in both places, so it may use nothing but its arguments. */
function useEngine({ titles, startGame, sampleGame, verify }, exports) {
  return titles.map(({ id }) => {
    const game = startGame(id, { seed: 'anywhere', options: { circles: 5, circle: 'round' } })
    const games = [game, sampleGame(game.observe(game.decisions[0].seat), 1)]
    for (const each of games) {
      while (!each.over) each.play(each.decisions[0].seat, each.standardAction(each.decisions[0].seat))
    }
    return {
      seats: games.map(({ seats }) => seats),
      verdict: verify(exports[id]),
      unseeded: startGame(id).seq,
    }
  })
}

it.skipIf(noBrowser)('makler/engine is bundled for a browser, and plays there as in Node', async () => {
  const { outputFiles } = await build({
    stdin: { contents: "export * from 'makler/engine'", resolveDir: process.cwd() },
    bundle: true,
    platform: 'browser',
    globalName: 'engine',
    write: false,
  })
  const exports = Object.fromEntries(
    engine.titles.map(({ id }) => [
      id,
      readFileSync(`test/backup/baseline/1.0.0/exports/${id}.json`, 'utf8'),
    ]),
  )
  const address = 'http://localhost/engine'
  const page = await visit(address, {
    prepare: (page) => page.route('**', (route) => route.fulfill({ contentType: 'text/html', body: '' })),
  })
  await page.addScriptTag({ content: outputFiles[0].text })
  const results = await page.evaluate(`(${useEngine})(engine, ${JSON.stringify(exports)})`)
  expect(results).toEqual(useEngine(engine, exports))
  expect(results.map(({ verdict }) => verdict.sound)).toEqual(Array(6).fill(true))
})
