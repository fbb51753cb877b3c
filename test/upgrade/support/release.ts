import { homedir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

/** The release that is upgraded from. */
export const RELEASED = { version: '1.0.0', commit: 'dd23ba5d127c1309a54ebf98df172c15562f5856' }

/** Where it is built. Inside the checkout, it could import today's packages in place of its own. */
export const OLD = join(homedir(), '.cache', 'makler', RELEASED.commit)
export const NEW = fileURLToPath(new URL('../../..', import.meta.url))
