import { once } from 'node:events'
import { simpleParser } from 'mailparser'
import { SMTPServer, type SMTPServerOptions } from 'smtp-server'
import { afterAll, onTestFinished } from 'vitest'

/** A real SMTP server on loopback, for a whole test file. `refusals` holds its answer to an address. */
export async function startSmtp() {
  const mails = []
  const refusals = new Map<string, [number, string]>()
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 1,
    onRcptTo({ address }, _session, done) {
      const [responseCode, message] = refusals.get(address) ?? []
      done(responseCode && Object.assign(new Error(message), { responseCode }))
    },
    onData(stream, { envelope }, done) {
      simpleParser(stream).then((mail) => {
        mails.push({ ...mail, recipients: envelope.rcptTo.map(({ address }) => address) })
        done()
      }, done)
    },
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  afterAll(() => new Promise((closed) => server.close(closed)))

  return {
    url: `smtp://127.0.0.1:${server.server.address().port}`,
    refusals,
    /** The mail that an address has got since this was last asked. */
    take(address: string) {
      const taken = mails.filter(({ recipients }) => recipients.includes(address))
      for (const mail of taken) mails.splice(mails.indexOf(mail), 1)
      return taken
    },
  }
}

/** An SMTP server for one test, which takes any login unless `options` say otherwise, and keeps what it saw. */
export async function startRelay(options: SMTPServerOptions = {}) {
  const seen = { connections: 0, mails: 0, logins: [] }
  const server = new SMTPServer({
    logger: false,
    authOptional: true,
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 1,
    onConnect: (_session, done) => (seen.connections++, done()),
    onAuth({ username, password }, { secure }, done) {
      seen.logins.push({ password, secure })
      done(null, { user: username })
    },
    onData: (stream, _session, done) => stream.resume().on('end', () => (seen.mails++, done())),
    ...options,
  })
  // A client that distrusts the certificate hangs up in the handshake.
  server.on('error', () => undefined)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => new Promise((closed) => server.close(closed)))
  return { host: `127.0.0.1:${server.server.address().port}`, seen }
}

/** What makes `smtp-server` give an answer such as `550 No such user`. */
export function smtpAnswer(answer: string) {
  return Object.assign(new Error(answer.slice(4)), { responseCode: Number(answer.slice(0, 3)) })
}

/** The links in a mail's text whose URL holds this. */
export function linksIn({ text }, part: string): string[] {
  return (text.match(/http:\S+/g) ?? []).filter((url) => url.includes(part))
}
