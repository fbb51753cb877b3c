import { once } from 'node:events'
import { simpleParser } from 'mailparser'
import { SMTPServer } from 'smtp-server'
import { afterAll } from 'vitest'

/** A real SMTP server on loopback, for a whole test file. `refusals` holds its answer to an address. */
export async function startSmtp() {
  const mails = []
  const refusals = new Map<string, [number, string]>()
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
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

/** The links in a mail's text whose URL holds this. */
export function linksIn({ text }, part: string): string[] {
  return (text.match(/http:\S+/g) ?? []).filter((url) => url.includes(part))
}
