import { isInstalled } from './install.js'
import { build } from './steps.js'

/** For npm's `prepare`: packing must build, but an install that leaves out the compiler must not. */
export async function prepare() {
  const installing = ['install', 'ci'].includes(process.env.npm_command)
  if (!installing || isInstalled({ dev: true })) return build()
  // From git, npm would link to a clone that it then deletes, and report success.
  if (process.env.npm_config_global === 'true') {
    console.error('npm cannot build Makler during a global install. Run "npm pack", and install the tarball.')
    process.exit(1)
  }
}
