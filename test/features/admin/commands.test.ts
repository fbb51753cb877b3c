import { join } from 'node:path'
import { expect, it, vi } from 'vitest'
import { adminCommand } from '../../../src/cli/admin.js'
import { startServer } from '../../../src/server/server.js'
import { readSettings } from '../../../src/server/settings.js'
import { Client, refusal } from '../../support/client.js'
import { freshEmbeddedFolder } from '../../support/embedded.js'

async function makler(folder: string, ...words: string[]) {
  vi.stubEnv('MAKLER_DATA', folder)
    .stubEnv('DATABASE_URL', '')
    .stubEnv('MAKLER_PUBLIC_URL', 'https://makler.example')
  const log = vi.spyOn(console, 'log').mockImplementation(() => undefined)
  try {
    await adminCommand().parseAsync(words, { from: 'user' })
    return log.mock.calls.join('\n')
  } finally {
    log.mockRestore()
    vi.unstubAllEnvs()
  }
}

it('`makler admin` works beside a running embedded server, and without one', async () => {
  const folder = await freshEmbeddedFolder()
  const server = await startServer(readSettings({ MAKLER_DATA: folder, PORT: '0' }), 'api')
  try {
    const anna = await Client.register(server.url, 'Анна')
    const boris = await Client.register(server.url, 'Boris')
    expect(await makler(folder, 'grant', 'анна')).toBe('Анна is now an admin.')
    expect(await makler(folder, 'sign-in-link', 'boris')).toMatch(
      /^https:\/\/makler.example\/sign-in#\S{20,}$/,
    )
    await expect(makler(folder, 'grant', 'Vera')).rejects.toThrow('Nobody is registered as "Vera".')

    const query = '{ admin { auditLog { nodes { action subject } } } }'
    expect((await anna.ask(query)).auditLog.nodes).toEqual([
      { action: 'createSignInLink', subject: boris.user.id },
      { action: 'grantAdmin', subject: anna.user.id },
    ])
    expect(await refusal(boris.ask(query))).toBe('FORBIDDEN')
  } finally {
    await server.close()
  }
  expect(await makler(folder, 'revoke', 'Анна')).toBe('Анна is not an admin now.')
  await expect(makler(join(folder, 'typo'), 'grant', 'Анна')).rejects.toThrow('There is no data in')
})
