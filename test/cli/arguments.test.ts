import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { runMakler } from '../support/cli.js'
import { scratchFolder } from '../support/embedded.js'

describe('C41: arguments as people type them', () => {
  it.each([
    [['backup', '"makler.backup"'], /'file'.*no quotes/],
    [['restore', '~/makler.backup'], /'file'.*begin with ~/],
    [['verify', '$HOME/game.json'], /'file'.*no variable/],
    [['simulate', 'manager', '--svg=~/map.svg'], /--svg.*begin with ~/],
  ])('%j is refused with its cause, and writes nothing', async (args, cause) => {
    const folder = scratchFolder()
    const { code, stderr } = await runMakler(args, {}, folder)
    expect(stderr).toMatch(cause)
    expect([code, readdirSync(folder)]).toEqual([1, []])
  })

  it('a file that exists is read, whatever its name', async () => {
    const folder = scratchFolder()
    writeFileSync(join(folder, '~old'), 'no backup')
    expect((await runMakler(['restore', '~old'], {}, folder)).stderr).toMatch(/^NOT_A_BACKUP/)
  })

  it('choices are taken in any case', async () => {
    const flags = ['--bot', 'Random', '--games', '1', '--circles', '2', '--json']
    expect(JSON.parse((await runMakler(['simulate', 'MANAGER', ...flags])).stdout).games).toBe(1)
    // The settings are read only once the role has been accepted.
    expect((await runMakler(['serve', '--role', 'API'], { PORT: 'none' })).stderr).toMatch(/^PORT must/)
  })

  it('~ in MAKLER_DATA is refused, unless 1.0.0 made a database there', async () => {
    const folder = scratchFolder()
    const restore = () => runMakler(['restore', 'missing'], { MAKLER_DATA: '~/makler' }, folder)
    expect((await restore()).stderr).toMatch(/^MAKLER_DATA must not begin with ~/)
    expect(readdirSync(folder)).toEqual([])
    mkdirSync(join(folder, '~/makler/pgdata'), { recursive: true })
    expect((await restore()).stderr).toMatch(/^CANNOT_READ/)
  })
})
