import { createTransport, type NodemailerError, type SendMailOptions } from 'nodemailer'
import pLimit, { type LimitFunction } from 'p-limit'
import { DeliveryFailure } from '../failure.js'
import { smtpFailure } from './smtp-failure.js'
import { type SmtpOptions, smtpOptions } from './smtp-options.js'

/** The wait for a connection has its own limit, so that a long queue does not cut off mail that is being sent. */
export const MAX_WAIT_MS = 20_000
export const MAX_SEND_MS = 60_000

/** The operator's SMTP server. */
export class Mailer {
  readonly #options: SmtpOptions
  readonly #transport
  readonly #whenFree: LimitFunction

  constructor(url: string, from: string, isLocal?: (host: string) => boolean) {
    this.#options = smtpOptions(url, isLocal)
    this.#transport = createTransport(this.#options, {
      from,
      disableFileAccess: true,
      disableUrlAccess: true,
    })
    this.#whenFree = pLimit(this.#options.maxConnections)
  }

  send(mail: SendMailOptions): Promise<void> {
    const giveUpAt = performance.now() + MAX_WAIT_MS
    return this.#whenFree(async () => {
      if (performance.now() > giveUpAt)
        throw new DeliveryFailure('The mail server is too slow for the mail that is waiting.', {
          isOperatorFault: true,
        })
      try {
        await this.#transport.sendMail({ ...mail, signal: AbortSignal.timeout(MAX_SEND_MS) })
      } catch (error) {
        throw smtpFailure(error as NodemailerError, this.#options)
      }
    })
  }

  /** Connects and logs in as `send` does, and sends nothing. Its error tells the operator what to mend. */
  async verify(): Promise<{ encrypted: boolean }> {
    await this.#transport.verify().catch((error: unknown) => {
      throw new Error(smtpFailure(error as NodemailerError, this.#options).detail)
    })
    const { secure, requireTLS, ignoreTLS } = this.#options
    if (secure || requireTLS) return { encrypted: true }
    if (ignoreTLS) return { encrypted: false }
    // Nodemailer does not tell whether it used STARTTLS, so a second connection insists on it.
    const strict = createTransport({ ...this.#options, auth: undefined, requireTLS: true })
    return { encrypted: await strict.verify().catch(() => false) }
  }
}
