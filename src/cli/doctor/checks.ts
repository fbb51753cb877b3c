import { setTimeout as sleep } from 'node:timers/promises'
import { secretHider } from '../../server/log/scrub.js'
import { checkSettings, type Settings, type Variable } from '../../server/settings.js'
import { databaseFindings } from './database.js'
import { type Finding, problem, reasonOf, skipped } from './finding.js'
import { portFindings, publicUrlFindings, pushFindings } from './http.js'
import { mailFindings, redisFindings, telegramFindings } from './services.js'
import { settingsFindings } from './settings.js'

const MAX_CHECK_SECONDS = 15

interface Check {
  readonly name: string
  /** If one of these is bad, the check is skipped, since its default would lead somewhere else. */
  readonly variables: readonly [Variable, ...Variable[]]
  readonly run: (settings: Settings) => Promise<Finding[]>
}

const CHECKS: readonly Check[] = [
  { name: 'Database', variables: ['DATABASE_URL', 'MAKLER_DATA'], run: databaseFindings },
  { name: 'Redis', variables: ['REDIS_URL'], run: redisFindings },
  { name: 'Mail', variables: ['SMTP_URL', 'MAKLER_MAIL_FROM'], run: mailFindings },
  { name: 'Telegram', variables: ['MAKLER_TELEGRAM_TOKEN', 'MAKLER_TELEGRAM_API'], run: telegramFindings },
  {
    name: 'Web push',
    variables: ['MAKLER_PUBLIC_URL'],
    run: (settings) => Promise.resolve(pushFindings(settings)),
  },
  { name: 'Port', variables: ['HOST', 'PORT'], run: portFindings },
  { name: 'Public URL', variables: ['MAKLER_PUBLIC_URL', 'HOST', 'PORT'], run: publicUrlFindings },
]

/** Runs the checks side by side, prints their findings in order, and counts the problems. */
export async function runChecks(env: NodeJS.ProcessEnv, print: (line: string) => void): Promise<number> {
  const { settings, problems } = checkSettings(env)
  const hideSecrets = secretHider(settings)
  const report = (name: string, findings: Finding[]): number => {
    for (const { level, text } of findings) {
      // Messages quote other servers, whose text must not break the line or control the terminal.
      print(`${level.padEnd(8)} ${name}: ${hideSecrets(text).replace(/\p{Cc}+/gu, ' ')}`)
    }
    return findings.filter(({ level }) => level === 'PROBLEM').length
  }

  const running = CHECKS.map(async (check) => {
    const bad = check.variables.filter((name) => problems.has(name))
    const findings =
      bad.length > 0 ? [skipped(`Mend ${bad.join(' and ')} first.`)] : await run(check, settings)
    return { name: check.name, findings }
  })
  let count = report('Settings', settingsFindings([...problems.values()], env))
  for (const { name, findings } of await Promise.all(running)) count += report(name, findings)
  return count
}

function run(check: Check, settings: Settings): Promise<Finding[]> {
  const [variable] = check.variables
  const late = problem(
    `No answer in ${MAX_CHECK_SECONDS} seconds. Check the address in ${variable}, ` +
      'that its server is running, and any firewall between.',
  )
  return Promise.race([
    check
      .run(settings)
      .catch((error: unknown) => [problem(`${variable} cannot be used: ${reasonOf(error)}`)]),
    sleep(MAX_CHECK_SECONDS * 1000, [late], { ref: false }),
  ])
}
