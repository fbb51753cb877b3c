import { Command } from 'commander'
import type { Accounts } from '../features/accounts/accounts.js'
import { readSettings, siteOf } from '../server/settings.js'

export function adminCommand(): Command {
  const admin = new Command('admin').description(
    "manage accounts, with the server's own settings, whether or not it is running",
  )
  const NAME = 'the name that they registered with'
  admin
    .command('grant')
    .description('make a user an admin')
    .argument('<name>', NAME)
    .action((name: string) =>
      run(
        async ({ setAdmin }, accounts) => `${(await setAdmin(accounts, name, true)).name} is now an admin.`,
      ),
    )
  admin
    .command('revoke')
    .description('make an admin an ordinary user')
    .argument('<name>', NAME)
    .action((name: string) =>
      run(
        async ({ setAdmin }, accounts) =>
          `${(await setAdmin(accounts, name, false)).name} is not an admin now.`,
      ),
    )
  admin
    .command('sign-in-link')
    .description('print a link that signs a user in once, within 24 hours')
    .argument('<name>', NAME)
    .action((name: string) => run(async ({ rescueUser }, accounts) => (await rescueUser(accounts, name)).url))
  return admin
}

type Actions = typeof import('../features/admin/actions/users.js')

async function run(act: (actions: Actions, accounts: Accounts) => Promise<string>): Promise<void> {
  const settings = readSettings()
  // Imported lazily, so that the other commands start quickly.
  const actions = await import('../features/admin/actions/users.js')
  const { withDatabase } = await import('./database.js')
  const { wireServices } = await import('../server/services.js')
  await withDatabase(settings, 'command', async (db) => {
    const { accounts } = wireServices(db, {
      ...settings,

      publicUrl: siteOf(settings),
    })
    console.log(await act(actions, accounts))
  })
}
