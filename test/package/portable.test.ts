import { execFileSync } from 'node:child_process'
import { cpSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { scratchFolder } from '../support/embedded.js'

const manifestIn = (folder: string) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile())

it('asks for the versions of Node that Prisma runs on', () => {
  expect(manifestIn('.').engines).toEqual(manifestIn('node_modules/@prisma/client').engines)
})

it('has no npm script that cmd.exe would read differently', () => {
  const scripts: string[] = Object.values(manifestIn('.').scripts)
  expect(scripts.filter((script) => /(^|\s)\w+=|['$`;*]/.test(script))).toEqual([])
})

it('starts no Unix shell from a script or a test', () => {
  const sources = ['scripts', 'test'].flatMap(filesIn).filter((path) => /\.[jt]s$/.test(path))
  expect(sources.filter((path) => /['"`](\/bin\/)?(ba)?sh['"`]/.test(readFileSync(path, 'utf8')))).toEqual([])
})

it('is checked out byte for byte where Git converts line endings', () => {
  const [repository, checkout] = [scratchFolder(), scratchFolder()]
  const recordedGames = filesIn('test/rules/titles').filter((path) => !path.endsWith('.ts'))
  const folders = ['prisma', 'openapi', 'test/backup/baseline']
  const files = ['.gitattributes', '.ci/run', 'exec.cmd', ...recordedGames, ...folders.flatMap(filesIn)]
  for (const path of files) cpSync(path, join(repository, path))
  // A Git hook's variables would point these commands at the project's own repository.
  const options = { cwd: repository, env: { PATH: process.env.PATH }, stdio: 'pipe' } as const
  for (const args of [['init'], ['add', '.'], ['checkout-index', '--all', `--prefix=${checkout}/`]])
    execFileSync('git', ['-c', 'core.autocrlf=true', ...args], options)
  expect(files.filter((path) => !readFileSync(path).equals(readFileSync(join(checkout, path))))).toEqual([])
})
