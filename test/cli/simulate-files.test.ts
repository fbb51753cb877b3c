import { writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, it } from 'vitest'
import { loadBotFile } from '../../src/cli/bot-file.js'
import { runMakler } from '../support/cli.js'
import { scratchFolder } from '../support/embedded.js'

const ENGINE = pathToFileURL(resolve('dist/rules/library/index.js'))

function folderWith(files: Record<string, string>) {
  const folder = scratchFolder()
  for (const [name, code] of Object.entries(files)) writeFileSync(join(folder, name), code)
  return folder
}

const simulate = (folder: string, bots: string) =>
  runMakler(['simulate', 'manager', '--games', '3', '--circles', '30', '--json', '--bot', bots], {}, folder)

it('plays files by their paths as typed, and the standard bot as a file plays just as it does itself', async () => {
  const folder = folderWith({
    'Мой бот, 100% #1.mjs': `export { standardBot as default } from '${ENGINE}'`,
    'slow.mjs': `import { standardBot } from '${ENGINE}'
      export default async () => {
        console.log('seated')
        const bot = standardBot()
        return (observation) => new Promise((resolve) => setImmediate(resolve, bot(observation)))
      }`,
  })
  const names = ['Мой бот, 100% #1.mjs', join(folder, 'slow.mjs'), './slow.mjs']
  const [files, builtIn] = await Promise.all([
    simulate(folder, `${names.join(', ')},Standard`),
    simulate(folder, 'standard'),
  ])
  const { winsByBot, winIntervals, gamesWith, moves, landings } = JSON.parse(files.stdout)
  expect(Object.keys(winsByBot)).toEqual([...names, 'standard'])
  expect(JSON.parse(builtIn.stdout)).toMatchObject({ gamesWith, moves, landings })
  expect(gamesWith.trade).toBeGreaterThan(0)
  for (const [name, { share, low, high }] of Object.entries(winIntervals)) {
    expect(share).toBeCloseTo(winsByBot[name] / 3)
    expect(high - low).toBeGreaterThan(0.5)
  }
  expect(files).toMatchObject({ code: 0, stderr: 'seated\n'.repeat(6) })
})

it.each([
  [
    "() => () => ({ kind: 'fly' })",
    /^Game 1 of seed 1: bot.mjs played an illegal action[^]*"turn"[^]*"roll"/,
  ],
  [
    '() => () => new Promise(() => {})',
    /^Game 1 of seed 1: bot.mjs returned a promise that never settles[^]*"turn"/,
  ],
  [
    '() => {\n  return oops oops\n}',
    /^bot.mjs cannot be loaded: SyntaxError: .*\n.*bot.mjs:2\n {2}return oops oops\n +\^/,
  ],
])('stops at a file that exports %j', async (code, message) => {
  const folder = folderWith({ 'bot.mjs': `export default ${code}` })
  expect(await simulate(folder, 'bot.mjs,standard')).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(message),
  })
})

it.each([
  ['missing.mjs', /no bot file .*missing.mjs: .* does not exist/],
  ['named.mjs/below.mjs', /no bot file .*below.mjs/],
  ['.', /is a folder/],
  ['named.mjs', /named.mjs has no default export\. A bot file looks like/],
  ['object.mjs', /object.mjs has a default export that is not a function/],
  ['throws.mjs', /throws.mjs cannot be loaded: Error: no weights/],
])('says why %s is no bot file', async (name, message) => {
  const folder = folderWith({
    'named.mjs': 'export const bot = () => {}',
    'object.mjs': 'export default {}',
    'throws.mjs': "throw new Error('no weights')",
  })
  await expect(loadBotFile(join(folder, name))).rejects.toThrow(message)
})
