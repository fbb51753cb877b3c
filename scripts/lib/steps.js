import { chmodSync, rmSync } from 'node:fs'
import { install } from './install.js'
import { inRoot, run } from './run.js'
import { stamp } from './stamp.js'

export async function generate() {
  const client = stamp('src/infra/database/generated', ['prisma/schema.prisma', 'package-lock.json'])
  if (client.fresh) return
  await install({ dev: true })
  // Prisma downloads a schema engine that `generate` never runs, unless it is pointed at some executable.
  const offline = { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' }
  const args = ['node_modules/prisma/build/index.js', 'generate', '--no-hints']
  await run('Generating the Prisma client', process.execPath, args, { env: { ...process.env, ...offline } })
  client.save()
}

export async function generateWebTypes() {
  await generate()
  const types = stamp('src/web/generated', ['src', 'scripts/web-types.ts', 'package-lock.json'])
  if (types.fresh) return
  await install({ dev: true })
  await run("Generating the web client's types", process.execPath, [
    '--import',
    'tsx',
    'scripts/web-types.ts',
  ])
  types.save()
}

export async function buildWeb() {
  await generateWebTypes()
  await run('Building the web client', process.execPath, [
    'node_modules/vite/bin/vite.js',
    'build',
    'src/web',
  ])
}

export async function build() {
  await generateWebTypes()
  const dist = stamp('dist', ['src', 'tsconfig.json', 'package-lock.json'])
  await install({ dev: !dist.fresh })
  if (dist.fresh) return
  rmSync(inRoot('dist'), { recursive: true, force: true })
  await Promise.all([buildServer(), buildClients()])
  dist.save()
}

/** Checking types would take three times as long, and is left to `npm run typecheck`. */
async function buildServer() {
  await run('Compiling', process.execPath, ['node_modules/typescript/bin/tsc', '--noCheck'])
  chmodSync(inRoot('dist/cli/main.js'), 0o755)
  await run('Bundling GraphiQL', process.execPath, ['scripts/graphiql.js'])
}

async function buildClients() {
  await buildWeb()
  await run('Writing type declarations', process.execPath, ['scripts/declarations.js'])
}
