import { createTransport, type NodemailerError, type SendMailOptions } from 'nodemailer'
import { Failure } from '../failure.js'

const TIMEOUTS = {
  dnsTimeout: 10_000,
  connectionTimeout: 10_000,
  greetingTimeout: 10_000,
  socketTimeout: 20_000,
}
/** "No such mailbox" and its like. A 5.7 status is about the sender's rights instead, whatever its number. */
const BAD_ADDRESS = /^(501|550|551|553)(?![ -]5\.7\.)/

/** The operator's SMTP server. */
export class Mailer {
  readonly #transport

  constructor(url: string, from: string) {
    this.#transport = createTransport(
      { url, ...TIMEOUTS },
      { from, disableFileAccess: true, disableUrlAccess: true },
    )
  }

  async send(mail: SendMailOptions): Promise<void> {
    await this.#transport.sendMail(mail).catch((error: unknown) => {
      throw failureOf(error as NodemailerError)
    })
  }
}

/** A player reads this, so it quotes the server's answer but never says where that server is. */
function failureOf({ response, command, code }: NodemailerError): Failure {
  if (!response) return new Failure(`The mail server could not be reached (${code ?? 'no code'}).`)
  const gone = command === 'RCPT TO' && BAD_ADDRESS.test(response)
  return new Failure(`The mail server answered: ${response}`, { verdict: gone ? 'gone' : undefined })
}
