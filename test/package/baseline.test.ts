import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'

const COMMAND = [createRequire(import.meta.url).resolve('tsx/cli'), resolve('scripts/compatibility.ts')]

it('raises the baseline at a release, and never over a break', () => {
  const cwd = mkdtempSync(join(tmpdir(), 'makler-baseline-'))
  onTestFinished(() => rmSync(cwd, { recursive: true }))
  mkdirSync(join(cwd, 'openapi'))

  /** Runs the command on schemas that have a query and a route of each name. */
  function compare(names: string[], ...flags: string[]) {
    const paths = Object.fromEntries(names.map((name) => [`/${name}`, { get: { responses: {} } }]))
    const components = { schemas: {}, securitySchemes: {} }
    writeFileSync(join(cwd, 'openapi/openapi.yaml'), JSON.stringify({ paths, components }))
    writeFileSync(join(cwd, 'openapi/schema.graphql'), `type Query { ${names.map((name) => `${name}: ID`)} }`)
    const { status, stderr } = spawnSync(process.execPath, [...COMMAND, ...flags], { cwd, encoding: 'utf8' })
    return { status, stderr }
  }
  const refusal = { status: 1, stderr: expect.stringMatching(/Query.b was removed[^]*GET \/b was removed/) }

  expect(compare(['a']).status, 'a baseline that is missing').toBe(1)
  expect(compare(['a'], '--release').status).toBe(0)
  expect(compare(['a', 'b'], '--release').status).toBe(0)
  expect(compare(['a'], '--release')).toEqual(refusal)
  expect(compare(['a'])).toEqual(refusal)
  expect(compare(['a', 'b', 'c']).status).toBe(0)
})
