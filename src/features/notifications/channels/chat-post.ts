import { z } from 'zod'
import type { Services } from '../../../operations/services.js'
import { isAccepted, postJson } from '../endpoint.js'
import { DeliveryFailure, secondsToWait } from '../failure.js'

/** How to tell a chat app's own refusal from that of a proxy or a firewall on the way to it. */
export interface ChatApp {
  readonly name: string
  readonly hosts: RegExp
  /** The app's name for the error, if the body is the app's own. */
  errorIn(body: string): string | undefined
}

/** Discord's code for a request that Cloudflare blocked. */
const BLOCKED_BY_CLOUDFLARE = 40_333
const discordError = z.object({ message: z.string(), code: z.number().optional() })

export const DISCORD: ChatApp = {
  name: 'Discord',
  hosts: /(^|\.)discord(app)?\.com$/,
  errorIn(body) {
    const { message, code } = discordError.safeParse(jsonIn(body)).data ?? {}
    if (code === undefined) return message === 'Unknown Webhook' ? message : undefined
    return code === BLOCKED_BY_CLOUDFLARE ? undefined : `code ${code}`
  },
}

export const SLACK: ChatApp = {
  name: 'Slack',
  hosts: /(^|\.)slack(-gov)?\.com$/,
  errorIn: (body) => /^[a-z]+(_[a-z]+)+$/.exec(body.trim())?.[0],
}

/** Both apps answer these statuses for a webhook that was revoked, or whose channel is closed. */
const GONE = [401, 403, 404, 410]

/** Only the app itself can switch a channel off. Whatever else refuses a message, it is tried again. */
export async function postToChat(
  services: Services,
  app: ChatApp,
  url: URL,
  message: object,
  headers?: Record<string, string>,
): Promise<void> {
  // A player may give any URL, and only the way to the real app is the operator's concern.
  const isRealApp = app.hosts.test(url.hostname)
  const reply = await postJson(services, url.href, JSON.stringify(message), headers).catch(
    (error: unknown) => {
      throw new DeliveryFailure((error as DeliveryFailure).message, { isOperatorFault: isRealApp })
    },
  )
  if (isAccepted(reply)) return

  const { status, body = '', retryAfter } = reply
  const ownError = app.errorIn(body)
  const isFinal = ownError !== undefined || status === 410
  const refused = isFinal && status === 400 ? 'refused' : undefined
  const askedWait = /"retry_after":\s*([\d.]+)/.exec(body)?.[1]
  throw new DeliveryFailure(`The chat app answered ${status}. ${body}`, {
    verdict: isFinal && GONE.includes(status) ? 'gone' : refused,
    waitSeconds: secondsToWait(retryAfter ?? askedWait, services.clock()),
    isOperatorFault: isRealApp && !isFinal && status !== 429,
    // A stranger's page may quote the URL, which is a secret.
    detail: `${url.host} answered ${status}, with ${ownError ?? `no error of ${app.name}'s own`}.`,
  })
}

function jsonIn(body: string): unknown {
  try {
    return JSON.parse(body)
  } catch {
    return undefined
  }
}
