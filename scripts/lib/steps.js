import { chmodSync, rmSync } from 'node:fs'
import { install } from './install.js'
import { inRoot, run } from './run.js'
import { stamp } from './stamp.js'

export function generate() {
  const client = stamp('src/infra/database/generated', ['prisma/schema.prisma', 'package-lock.json'])
  if (client.fresh) return
  install({ dev: true })
  // Prisma downloads a schema engine that `generate` never runs, unless it is pointed at some executable.
  const offline = { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' }
  const args = ['node_modules/prisma/build/index.js', 'generate', '--no-hints']
  run('Generating the Prisma client', process.execPath, args, { env: { ...process.env, ...offline } })
  client.save()
}

export function generateWebTypes() {
  generate()
  const types = stamp('src/web/generated', ['src', 'scripts/web-types.ts', 'package-lock.json'])
  if (types.fresh) return
  install({ dev: true })
  run("Generating the web client's types", process.execPath, ['--import', 'tsx', 'scripts/web-types.ts'])
  types.save()
}

export function buildWeb() {
  generateWebTypes()
  run('Building the web client', process.execPath, ['node_modules/vite/bin/vite.js', 'build', 'src/web'])
}

export function build() {
  generateWebTypes()
  const dist = stamp('dist', ['src', 'tsconfig.json', 'package-lock.json'])
  install({ dev: !dist.fresh })
  if (dist.fresh) return
  rmSync(inRoot('dist'), { recursive: true, force: true })
  run('Compiling', process.execPath, ['node_modules/typescript/bin/tsc'])
  run('Writing type declarations', process.execPath, ['scripts/declarations.js'])
  chmodSync(inRoot('dist/cli/main.js'), 0o755)
  buildWeb()
  run('Bundling GraphiQL', process.execPath, ['scripts/graphiql.js'])
  dist.save()
}
