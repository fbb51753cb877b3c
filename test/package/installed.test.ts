import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join, resolve } from 'node:path'
import { createInterface } from 'node:readline'
import { promisify } from 'node:util'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { saveCodeBlocks } from '../support/code-blocks.js'
import { scratchFolder } from '../support/embedded.js'

const run = promisify(execFile)

// Installing takes the npm registry, so this runs in CI and as `npm run test:package`.
describe.runIf(process.env.MAKLER_REQUIRE_SERVICES === '1')('the tarball, installed elsewhere', () => {
  let folder: string
  let url: string
  let stop: () => Promise<unknown>

  beforeAll(async () => {
    folder = scratchFolder()
    writeFileSync(join(folder, 'package.json'), '{}')
    // Packing would otherwise be free to build anew, under the other tests' feet.
    await run('npm', ['pack', '--ignore-scripts', '--pack-destination', folder])
    const tarball = readdirSync(folder).find((name) => name.endsWith('.tgz'))
    await run('npm', ['install', '--no-audit', '--no-fund', `./${tarball}`], { cwd: folder })

    const server = spawn('node_modules/.bin/makler', ['serve'], {
      cwd: folder,
      env: { PATH: process.env.PATH, PORT: '0', MAKLER_RATE_LIMIT: 'off', MAKLER_LOG_LEVEL: 'warn' },
      stdio: ['ignore', 'pipe', 'inherit'],
    })
    const closed = once(server, 'close')
    stop = () => (server.kill('SIGKILL'), closed)
    for await (const line of createInterface(server.stdout)) {
      url = /is running at (\S+)/.exec(line)?.[1]
      if (url) return void server.stdout.resume()
    }
    throw new Error('makler serve did not start')
  }, 400_000)

  afterAll(() => stop?.())

  const installed = (path: string) => join(folder, 'node_modules/makler', path)

  /** Runs a marked block of a page with Node, beside the installed package, and gives what it printed. */
  async function runBlock(page: string, name: string, env: Record<string, string> = {}) {
    saveCodeBlocks(page, folder)
    return (await run(process.execPath, [name], { cwd: folder, env: { MAKLER_URL: url, ...env } })).stdout
  }

  async function download(path: string) {
    const response = await fetch(`${url}${path}`)
    expect(response.status, path).toBe(200)
    return Buffer.from(await response.arrayBuffer())
  }

  it('holds the build and the migrations, and brings no build tools', () => {
    expect(readdirSync(installed('.')).filter((name) => name !== 'node_modules')).toEqual([
      'LICENSE',
      'README.md',
      'dist',
      'package.json',
      'prisma',
    ])
    const packages = readdirSync(join(folder, 'node_modules'))
    for (const tool of ['typescript', 'prisma', 'vite', 'react']) expect(packages).not.toContain(tool)
  })

  it("tells its own version, not that of the folder's package", async () => {
    const { stdout } = await run('node_modules/.bin/makler', ['--version'], { cwd: folder })
    expect(stdout).toBe(`${JSON.parse(readFileSync('package.json', 'utf8')).version}\n`)
  })

  it('plays a whole game, kept in the folder that it was started in', async () => {
    const client = [resolve('examples/client.js'), 'MANAGER', '2', '20']
    const { stdout } = await run(process.execPath, client, { env: { MAKLER_URL: url } })
    expect(stdout).toMatch(/is FINISHED\.\n1\. Player/)
    expect(readdirSync(join(folder, 'data'))).toContain('pgdata')
  })

  it.each([
    ['the web client', '/', 'dist/web'],
    ['GraphiQL', '/graphiql/', 'dist/graphiql'],
  ])('serves %s with every file that was built for it', async (_, base, built) => {
    const files = readdirSync(built, { recursive: true, encoding: 'utf8' })
    const assets = files.filter((file) => /\.(js|css|svg|png|webmanifest|woff2?)$/.test(file))
    expect(assets.length).toBeGreaterThan(1)
    expect(String(await download(base))).toBe(readFileSync(join(built, 'index.html'), 'utf8'))
    for (const asset of assets)
      expect((await download(base + asset)).equals(readFileSync(join(built, asset))), asset).toBe(true)
  })

  it('serves its OpenAPI document', async () => {
    expect(JSON.parse(String(await download('/openapi.json'))).paths).toHaveProperty(['/v1/games'])
  })

  it('runs the code of docs/engine.md', async () => {
    expect(await runBlock('docs/engine.md', 'engine-play.mjs')).toMatch(
      /^manager .* rat-race\nSeat \d wins\.\n$/,
    )
    copyFileSync('test/backup/baseline/1.0.0/exports/manager.json', join(folder, 'export.json'))
    expect(await runBlock('docs/engine.md', 'engine-verify.mjs')).toMatch(
      /^\d+ moves of manager are sound\.\nCash after move 10:( \d+)+\n$/,
    )
    const flags = '--games 1 --circles 10 --json --bot engine-look-ahead.mjs,standard'.split(' ')
    const { stdout } = await run('node_modules/.bin/makler', ['simulate', 'manager', ...flags], {
      cwd: folder,
    })
    expect(JSON.parse(stdout)).toMatchObject({
      finished: 1,
      winsByBot: { 'engine-look-ahead.mjs': expect.any(Number) },
    })
  })

  it('has types for its entries that a strict project accepts, and still opens its other files', async () => {
    copyFileSync('test/package/consumer.mts', join(folder, 'consumer.mts'))
    const strict =
      '--strict --exactOptionalPropertyTypes --noUncheckedIndexedAccess --module nodenext --noEmit'
    await run(
      process.execPath,
      [resolve('node_modules/typescript/bin/tsc'), ...strict.split(' '), 'consumer.mts'],
      { cwd: folder },
    )
    const { resolve: find } = createRequire(join(folder, 'package.json'))
    for (const path of ['package.json', 'dist/cli/main.js', 'prisma/schema.prisma'])
      expect(find(`makler/${path}`)).toContain(path)
  })
})
