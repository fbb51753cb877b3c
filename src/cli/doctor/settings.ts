import { VARIABLES } from '../../server/settings.js'
import { type Finding, ok, problem, warning } from './finding.js'

const RECOMMENDED_NODE = 24
/** Kubernetes sets such variables for a service named makler, and `makler bot` reads MAKLER_URL and MAKLER_TOKEN. */
const SET_FOR_OTHERS = /^MAKLER_(URL$|TOKEN$|(\w+_)?(SERVICE_(HOST|PORT)|PORT_\d))/

export function settingsFindings(problems: string[], env: NodeJS.ProcessEnv): Finding[] {
  const findings = problems.length > 0 ? problems.map(problem) : [ok('All are valid.')]
  const known: readonly string[] = VARIABLES
  for (const name of Object.keys(env)) {
    const isOurs = /^MAKLER_/i.test(name) && !SET_FOR_OTHERS.test(name) && !env[name]?.startsWith('tcp://')
    if (isOurs && !known.includes(name))
      findings.push(warning(`${name} is not a setting, and is ignored. Check its spelling.`))
  }
  const { node, tz } = process.versions
  if (parseInt(node) < RECOMMENDED_NODE) {
    const risk = `Node ${node} has the time zone data ${String(tz)}, and old data shifts quiet hours.`
    findings.push(warning(`${risk} Node ${RECOMMENDED_NODE} is recommended.`))
  }
  return findings
}
