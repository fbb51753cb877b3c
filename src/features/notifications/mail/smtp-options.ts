import ipaddr from 'ipaddr.js'
import { parseConnectionUrl } from 'nodemailer/lib/shared'
import type { SMTPPoolOptions } from 'nodemailer/lib/smtp-pool'

const DEFAULTS = {
  dnsTimeout: 10_000,
  connectionTimeout: 10_000,
  greetingTimeout: 10_000,
  socketTimeout: 20_000,
  maxConnections: 5,
  // Connections are kept for a burst of mail only, so there are none to close when the server stops.
  idleTimeout: 3_000,
}

export type SmtpOptions = SMTPPoolOptions & typeof DEFAULTS

/** Nodemailer's options for SMTP_URL. A password for another machine needs TLS, unless the URL says otherwise. */
export function smtpOptions(url: string, isLocal = isLoopback): SmtpOptions {
  const given = parseConnectionUrl(url) as SMTPPoolOptions
  const { auth, host = 'localhost', service, ignoreTLS } = given
  // A named service replaces the host.
  const isRemote = service !== undefined || !isLocal(host)
  const requireTLS = auth !== undefined && isRemote && ignoreTLS !== true
  return { ...DEFAULTS, pool: true, requireTLS, ...given }
}

function isLoopback(host: string): boolean {
  if (ipaddr.isValid(host)) return ipaddr.process(host).range() === 'loopback'
  return host.toLowerCase() === 'localhost'
}
