import { once } from 'node:events'
import { createServer } from 'node:net'
import { WebSocket } from 'ws'
import { z } from 'zod'
import { type Settings, siteOf } from '../../server/settings.js'
import { type Finding, ok, problem, reasonOf, skipped, warning } from './finding.js'

const MAX_WAIT_MS = 5_000
const MAX_BODY_BYTES = 4_096
/** What a proxy answers while nothing is behind it. */
const NO_UPSTREAM = [502, 503, 504]
const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/
const WILDCARDS: Record<string, string> = { '0.0.0.0': '127.0.0.1', '::': '::1' }

const readiness = z.looseObject({ status: z.string(), database: z.string() })

interface Answer {
  readonly response: Response
  /** Undefined if the answer is not from Makler. */
  readonly readiness?: z.output<typeof readiness>
}

/** HOST and PORT must be free, or else be those of a Makler that is ready. */
export async function portFindings(settings: Settings): Promise<Finding[]> {
  const { host, port } = settings
  const { readiness } = (await askLocally(settings)) ?? {}
  if (readiness) return [readinessFinding(readiness, `port ${port}`)]
  const server = createServer((socket) => socket.destroy())
  try {
    await once(server.listen(port, host), 'listening')
    return [ok(`Port ${port} of ${host} is free. No server is running on it.`)]
  } catch (error) {
    const advice =
      (error as NodeJS.ErrnoException).code === 'EADDRINUSE'
        ? 'What holds it does not answer as Makler. Stop that, or choose another PORT.'
        : 'HOST must be an address of this machine, and a PORT below 1024 takes special rights.'
    return [problem(`HOST or PORT cannot be used: ${reasonOf(error)} ${advice}`)]
  } finally {
    server.close()
  }
}

export async function publicUrlFindings(settings: Settings): Promise<Finding[]> {
  const { publicUrl, smtpUrl, telegramToken, trustProxy, rateLimit } = settings
  if (publicUrl === undefined) {
    const unset = `MAKLER_PUBLIC_URL is not set, so links begin with ${siteOf(settings)}.`
    return [
      (smtpUrl ?? telegramToken)
        ? warning(`${unset} Set it to the address that players open.`)
        : skipped(unset),
    ]
  }
  const { protocol, hostname, pathname } = new URL(publicUrl)
  const findings = [await reachFinding(publicUrl, settings)]
  if (pathname !== '/')
    findings.push(warning('MAKLER_PUBLIC_URL has a path, but the web client needs a host name to itself.'))
  if (protocol === 'http:' && !LOOPBACK.test(hostname))
    findings.push(
      warning("Players' passwords travel in clear over http://. Put a proxy with HTTPS in front."),
    )
  if (protocol === 'https:' && rateLimit && trustProxy.length === 0)
    findings.push(
      warning("All players share the proxy's rate limits. Put its address in MAKLER_TRUST_PROXY."),
    )
  return findings
}

/** Push needs no setting of its own, but browsers allow it only to a secure origin. */
export function pushFindings({ publicUrl }: Settings): Finding[] {
  const rule = 'Browsers allow push and installing only over HTTPS, or on the machine that runs the server.'
  if (publicUrl === undefined) return [skipped(`MAKLER_PUBLIC_URL is not set. ${rule}`)]
  const { protocol, hostname } = new URL(publicUrl)
  return protocol === 'https:' && !LOOPBACK.test(hostname)
    ? [ok('Browsers can subscribe. Workers must be able to reach their push services by HTTPS.')]
    : [warning(`MAKLER_PUBLIC_URL is no public https:// address. ${rule}`)]
}

async function reachFinding(site: string, settings: Settings): Promise<Finding> {
  const isRunning = (await askLocally(settings))?.readiness !== undefined
  const later = 'Run this again once the server has started.'
  let answer: Answer
  try {
    answer = await ask(site)
  } catch (error) {
    const cause = ((error as Error).cause ?? error) as NodeJS.ErrnoException
    const { protocol, port } = new URL(site)
    const isOwnPort = protocol === 'http:' && Number(port || 80) === settings.port
    if (!isRunning && isOwnPort && cause.code === 'ECONNREFUSED')
      return skipped(`${site} is the server's own port. ${later}`)
    const advice = 'Check MAKLER_PUBLIC_URL, its DNS record, and the proxy and its certificate.'
    return problem(`${site} cannot be reached: ${reasonOf(cause)} ${advice}`)
  }

  const { status, headers } = answer.response
  if (answer.readiness?.status === 'ok') return webSocketFinding(site)
  if (answer.readiness) return readinessFinding(answer.readiness, site)
  if (!isRunning && NO_UPSTREAM.includes(status))
    return warning(`The proxy at ${site} answers ${status}, and no server runs on this port. ${later}`)
  const location = headers.get('location')
  if (location !== null && URL.canParse(location, site)) {
    const { origin } = new URL(location, site)
    return problem(
      `${site} redirects to a page of ${origin}. Set MAKLER_PUBLIC_URL to where Makler itself answers.`,
    )
  }
  const advice = 'Check MAKLER_PUBLIC_URL, and that the proxy passes requests on to HOST and PORT.'
  return problem(`${site}/readyz answers ${status}, and not as Makler does. ${advice}`)
}

async function webSocketFinding(site: string): Promise<Finding> {
  const socket = new WebSocket(`${site}/graphql`, 'graphql-transport-ws', { handshakeTimeout: MAX_WAIT_MS })
  try {
    await once(socket, 'open')
    socket.close()
    return ok(`Makler is ready at ${site}, and WebSockets reach it.`)
  } catch (error) {
    const advice = 'Have the proxy at MAKLER_PUBLIC_URL pass on the Upgrade and Connection headers.'
    return problem(`WebSockets do not reach ${site}, so pages will not update: ${reasonOf(error)} ${advice}`)
  }
}

function readinessFinding(state: z.output<typeof readiness>, place: string): Finding {
  return state.status === 'ok'
    ? ok(`Makler is running on ${place}, and is ready.`)
    : problem(`Makler is running on ${place}, but is not ready: ${JSON.stringify(state)}. Its log says why.`)
}

function askLocally(settings: Settings): Promise<Answer | undefined> {
  const host = WILDCARDS[settings.host] ?? settings.host
  return ask(siteOf({ ...settings, host, publicUrl: undefined })).catch(() => undefined)
}

async function ask(site: string): Promise<Answer> {
  const response = await fetch(`${site}/readyz`, {
    redirect: 'manual',
    signal: AbortSignal.timeout(MAX_WAIT_MS),
  })
  let body = ''
  for await (const chunk of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
    body += chunk
    if (body.length > MAX_BODY_BYTES) break
  }
  try {
    return { response, readiness: readiness.parse(JSON.parse(body)) }
  } catch {
    return { response }
  }
}
