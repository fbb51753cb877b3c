import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync, cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join, resolve } from 'node:path'
import { createInterface } from 'node:readline'
import { promisify } from 'node:util'
import { Webhook } from 'standardwebhooks'
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { Client } from '../support/client.js'
import { codeBlocks, saveCodeBlocks } from '../support/code-blocks.js'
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
    await serve('0')
  }, 400_000)

  async function serve(port: string) {
    const server = spawn('node_modules/.bin/makler', ['serve'], {
      cwd: folder,
      env: { PATH: process.env.PATH, PORT: port, MAKLER_RATE_LIMIT: 'off', MAKLER_LOG_LEVEL: 'warn' },
      stdio: ['ignore', 'pipe', 'inherit'],
    })
    const closed = once(server, 'close')
    stop = () => (server.kill('SIGKILL'), closed)
    for await (const line of createInterface(server.stdout)) {
      url = /is running at (\S+)/.exec(line)?.[1]
      if (url) return void server.stdout.resume()
    }
    throw new Error('makler serve did not start')
  }

  afterAll(() => stop?.())

  const installed = (path: string) => join(folder, 'node_modules/makler', path)

  /** Runs a marked block of a page with Node, beside the installed package, and gives what it printed. */
  async function runBlock(page: string, name: string, env: Record<string, string> = {}) {
    saveCodeBlocks(page, folder)
    return (await run(process.execPath, [name], { cwd: folder, env: { MAKLER_URL: url, ...env } })).stdout
  }

  /** Starts a `node` or `npx makler` line of the manual, with no shell, beside the installed package. It ends with the test, at the latest. */
  function start(command: string, env: Record<string, string> = {}) {
    const args = command
      .replaceAll('http://127.0.0.1:4000', url)
      .replace(/^npx makler /, 'node_modules/makler/dist/cli/main.js ')
      .replace(/^node /, '')
      .match(/'[^']*'|\S+/g)
      .map((word) => word.replaceAll("'", ''))
    const child = spawn(process.execPath, args, {
      cwd: folder,
      env: { PATH: process.env.PATH, MAKLER_URL: url, ...env },
    })
    onTestFinished(() => void child.kill('SIGKILL'))
    let output = ''
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk))
    const ended = once(child, 'close').then(([code]) => ({ code, output }))
    return {
      ended,
      output: () => output,
      prints: (pattern: RegExp) => expect.poll(() => output, { timeout: 60_000 }).toMatch(pattern),
      stop: (signal: NodeJS.Signals) => (child.kill(signal), ended),
    }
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

  it('runs the code of docs/writing-a-bot.md, whose bot survives a kill of the server and of itself', async () => {
    saveCodeBlocks('docs/writing-a-bot.md', folder)
    const blocks = codeBlocks('docs/writing-a-bot.md')
    const simulated = await start(blocks['bot-simulate.sh'].replace('--games 200', '--games 2')).ended
    expect(simulated).toEqual({ code: 0, output: expect.stringContaining('./my-bot.mjs') })

    const [, signUp, play] = /^export MAKLER_TOKEN=\$\((.*)\)\n(.*)/.exec(blocks['bot-run.sh'])
    const bot = start(play, { MAKLER_TOKEN: (await start(signUp).ended).output.trim() })
    await bot.prints(/^Playing as Robby/)
    const host = await Client.register(url)
    const online = async () => (await host.ask('{ onlineBots { nodes { name } } }')).nodes
    await expect.poll(online).toEqual([{ name: 'Robby' }])
    await stop()
    await bot.prints(/cannot be reached/)
    await serve(new URL(url).port)
    const challenge = `node challenge.mjs ${url} Robby`
    expect((await start(challenge).ended).output).toMatch(/Place \d: Robby/)

    // The bot adds a random salt. With Odessa's tenfold cash, nobody is ruined before it is started again.
    const game = await host.create({ circles: 2, manager: { edition: 'ODESSA' } })
    await host.mutate('invitePlayer', { gameId: game.id, name: 'Robby' })
    await bot.prints(new RegExp(`Joined game ${game.id}`))
    expect((await bot.stop('SIGKILL')).output).not.toMatch(/safe default/)
    await host.mutate('setOrders', { gameId: game.id, preset: 'AUTOPILOT' })
    const { token } = await host.mutate('signIn', { name: 'Robby', password: 'choose a password' }, 'token')
    const again = start('npx makler bot ./my-bot.mjs --title manager', { MAKLER_TOKEN: token })
    await again.prints(new RegExp(`Game ${game.id} is over`))
    expect(await again.stop('SIGINT')).toEqual({ code: 0, output: expect.stringMatching(/Stopped\.\n$/) })
    expect(await online()).toEqual([])
  }, 300_000)

  it.each([
    ['no token', '', {}, /Set MAKLER_TOKEN/],
    ['a wrong token', '', { MAKLER_TOKEN: 'wrong' }, /MAKLER_TOKEN does not work.*not known/],
    [
      'a wrong address',
      '--url http://127.0.0.1:4000/games',
      { MAKLER_TOKEN: 'any' },
      /does not answer as a Makler server/,
    ],
  ])('makler bot exits 1 with %s', async (_, flags, env, message) => {
    saveCodeBlocks('docs/writing-a-bot.md', folder)
    const ended = await start(`npx makler bot my-bot.mjs ${flags}`, env).ended
    expect(ended).toEqual({ code: 1, output: expect.stringMatching(message) })
  })

  it('runs the code of docs/client.md', async () => {
    expect(await runBlock('docs/client.md', 'client-play.mjs')).toMatch(/^FINISHED \d+\n$/)
    expect(await runBlock('docs/client.md', 'client-errors.mjs')).toBe('6\nNOT_FOUND NO_SUCH_NAME\n')

    const [host, account] = [await Client.register(url), await Client.register(url)]
    const { secret: MAKLER_TOKEN } = await account.mutate(
      'createToken',
      { name: 'Bot', scopes: ['PLAY'] },
      'secret',
    )
    const { pageInfo } = await account.ask('{ feed(last: 0) { pageInfo { endCursor } } }')
    writeFileSync(join(folder, 'cursor.txt'), pageInfo.endCursor)
    const { id } = await host.create({ circles: 2, orders: 'AUTOPILOT' })
    await host.mutate('invitePlayer', { gameId: id, name: account.user.name })
    const bot = start('node client-bot.mjs', { MAKLER_TOKEN })
    const feed = await runBlock('docs/client.md', 'client-feed.mjs', { MAKLER_TOKEN })
    expect(feed).toMatch(new RegExp(`^game.invited ${id}\n.*game.finished ${id}\n$`, 's'))
    expect(await bot.stop('SIGINT')).toMatchObject({ code: 0 })

    const WEBHOOK_SECRET = `whsec_${btoa('a secret of the right length')}`
    const receiver = start('node client-webhook.mjs', { WEBHOOK_SECRET, PORT: '0' })
    await receiver.prints(/Listening on \d+\n/)
    const [body, now] = ['{"type":"ping"}', new Date()]
    const headers = {
      'webhook-id': '1',
      'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
      'webhook-signature': new Webhook(WEBHOOK_SECRET).sign('1', now, body),
    }
    const post = async (text: string) =>
      (
        await fetch(`http://127.0.0.1:${/\d+/.exec(receiver.output())}`, {
          method: 'POST',
          headers,
          body: text,
        })
      ).status
    expect([await post(body), await post('{"type":"forged"}')]).toEqual([200, 400])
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

  it('runs the code of docs/apps.md', async () => {
    saveCodeBlocks('docs/apps.md', folder)
    cpSync('node_modules/oauth4webapi', join(folder, 'node_modules/oauth4webapi'), { recursive: true })
    const user = await Client.register(url)
    const [, registration] = /```graphql([^`]+)```/.exec(readFileSync('docs/apps.md', 'utf8'))
    const { clientId } = (await user.ask(registration)).app
    // An hour passes at each look at the clock, so that the app refreshes its token too.
    const hurry = 'data:text/javascript,let now = Date.now(); Date.now = () => (now += 3600000)'
    const app = spawn(process.execPath, ['--import', hurry, 'my-app.mjs'], {
      cwd: folder,
      env: { MAKLER_URL: url, CLIENT_ID: clientId },
      stdio: ['ignore', 'pipe', 'inherit'],
    })
    try {
      const lines = createInterface(app.stdout)[Symbol.asyncIterator]()
      const { search: query } = new URL((await lines.next()).value.replace('Open ', ''))
      await fetch((await user.mutate('authorizeApp', { query }, 'redirectUrl')).redirectUrl)
      expect((await lines.next()).value).toBe(`Connected as ${user.user.name}`)

      // The app does not say when it has begun to follow the feed, so games start until it tells of one.
      let told: string | undefined
      void lines.next().then(({ value }) => (told = value))
      const startGame = async () => (told ?? (await user.create({ bots: 1 })), told)
      await expect.poll(startGame, { interval: 500, timeout: 30_000 }).toMatch(/^(game\.started|turn\.due)$/)
    } finally {
      app.kill()
    }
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
