import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { scrubber } from '../../../src/server/log/scrub.js'
import { readSettings } from '../../../src/server/settings.js'
import { Mailer, MAX_SEND_MS, MAX_WAIT_MS } from '../../../src/features/notifications/mail/mailer.js'
import { smtpFailure } from '../../../src/features/notifications/mail/smtp-failure.js'
import { smtpOptions } from '../../../src/features/notifications/mail/smtp-options.js'
import { DESTINATIONS } from '../../../src/features/notifications/delivery-leases.js'
import { smtpAnswer, startRelay } from '../../support/smtp.js'

const FROM = 'post@makler.test'
const MAIL = { to: 'anna@mail.test', subject: 'Hello', text: 'Hello' }
const NO_TLS = { disabledCommands: ['STARTTLS'] }
/** The test server's certificate is signed by itself. */
const TRUSTING = '?tls.rejectUnauthorized=false'

/** The server is on loopback, and the mailer is told that it is another machine. */
const remote = (url: string) => new Mailer(url, FROM, () => false)
const failureOf = (mailer: Mailer) => mailer.send(MAIL).catch((failure) => failure)

describe("C38: the mail server's answer to a recipient", () => {
  const judge = (response: string, command = 'RCPT TO') =>
    smtpFailure(Object.assign(new Error(response), { response, command }), smtpOptions('smtp://localhost'))
      .info

  it.each([
    '554 5.1.1 <anna@mail.test>: Recipient address rejected',
    '550 5.1.1 <sender@relay.test>: Recipient address rejected: User unknown in relay recipient table',
    '550-5.1.1 The email account that you tried to reach does not exist.\n550 5.1.1 Check the address.',
    '550 5.1.2 Host unknown',
    '501 5.1.3 Bad recipient address syntax',
    '551 5.1.6 User has moved',
    '556 5.1.10 Domain does not accept mail (nullMX)',
    '550 5.2.1 Mailbox disabled',
    '550 No such user here',
    '550 5.0.0 <anna@mail.test>... User unknown',
    '550 Unknown recipient',
    '550 Mailbox anna@mail.test does not exist',
  ])('means a dead mailbox: %s', (answer) => {
    expect(judge(answer)).toMatchObject({ verdict: 'gone', isOperatorFault: false })
  })

  it.each([
    '550 relay not permitted',
    '550 5.1.0 <post@makler.test>: Sender address rejected: User unknown in local recipient table',
    '550 5.1.1 <post@makler.test>: Sender address rejected: User unknown',
    '550-Verification failed for <post@makler.test>\n550-No such user\n550 Sender verify failed',
    '553 5.1.8 Domain of sender address does not exist',
    '550 5.1.11 Something else',
    '554 5.7.1 Relay access denied',
    '553 sorry, that domain is not in my list of allowed rcpthosts',
    '550 Blocked: 5.1.1.7 is on a list',
    '501 Syntax error',
    '530 Authentication required',
    '451 Try later',
  ])("is the operator's to mend: %s", (answer) => {
    expect(judge(answer)).toMatchObject({ verdict: undefined, isOperatorFault: true })
  })

  it.each(['552 5.2.2 Mailbox full', '450 4.1.1 User unknown', '450 4.1.2 Domain not found'])(
    "is the recipient's, and may pass: %s",
    (answer) => expect(judge(answer)).toMatchObject({ verdict: undefined, isOperatorFault: false }),
  )

  it.each(['MAIL FROM', 'DATA'])('says nothing of the mailbox when it answers %s', (command) => {
    expect(judge('550 5.1.1 No such user', command)).toMatchObject({
      verdict: undefined,
      isOperatorFault: true,
    })
  })
})

it('C38: a refused login names SMTP_URL, and never quotes the password', async () => {
  const plain = Buffer.from('\0me\0pw1').toString('base64')
  const { host } = await startRelay({
    ...NO_TLS,
    onAuth: ({ password }, _session, done) => done(smtpAnswer(`535 Wrong: ${password} ${plain}`)),
  })
  const mailer = new Mailer(`smtp://me:pw1@${host}`, FROM)
  expect(await failureOf(mailer)).toMatchObject({
    message: 'The mail server answered: 535 Wrong: [hidden] [hidden]',
    detail: expect.stringMatching(/SMTP_URL.*535 Wrong: \[hidden\] \[hidden\]/),
    info: { verdict: undefined, isOperatorFault: true },
  })
  await expect(mailer.verify()).rejects.toThrow('password in SMTP_URL')
})

describe('C39: a password', () => {
  it.each([
    ['smtp://me:secret@mail.test', true],
    ['smtp://me:secret@10.0.0.5:25', true],
    ['smtp://me:secret@127.0.0.1.mail.test', true],
    ['smtp://me:secret@localhost?service=gmail', true],
    ['smtp://me:secret@mail.test?opportunisticTLS=true', true],
    ['smtp://me:secret@mail.test?requireTLS=false', false],
    ['smtp://me:secret@mail.test?ignoreTLS=true', false],
    ['smtp://mail.test', false],
    ['smtp://me:secret@LocalHost', false],
    ['smtp://me:secret@127.0.0.2', false],
    ['smtp://me:secret@[::1]:25', false],
  ])('in %s needs TLS: %s', (url, needed) => expect(smtpOptions(url).requireTLS).toBe(needed))

  it('is kept from another machine without STARTTLS, until the URL allows it as the log says', async () => {
    const { host, seen } = await startRelay(NO_TLS)
    const url = `smtp://me:secret@${host}`
    const { detail, info } = await failureOf(remote(url))
    expect(info).toMatchObject({ verdict: undefined, isOperatorFault: true })
    await expect(remote(url).verify()).rejects.toThrow('?requireTLS=false')
    expect(seen).toMatchObject({ logins: [], mails: 0 })

    const logged = scrubber(readSettings({ SMTP_URL: url }))(detail)
    await remote(url + /\?\S+/.exec(logged)[0]).send(MAIL)
    expect(seen).toMatchObject({ logins: [{ password: 'secret', secure: false }], mails: 1 })
  })

  it('goes over STARTTLS, and only to a certificate that is trusted', async () => {
    const { host, seen } = await startRelay()
    expect((await failureOf(remote(`smtp://me:secret@${host}`))).detail).toContain('certificate')
    await remote(`smtp://me:secret@${host}${TRUSTING}`).send(MAIL)
    expect(seen).toMatchObject({ logins: [{ password: 'secret', secure: true }], mails: 1 })
  })
})

it.each([
  ['smtp', {}, '', true],
  ['smtps', { secure: true }, '', true],
  ['smtp', NO_TLS, '', false],
  ['smtp', {}, '&ignoreTLS=true', false],
])(
  'verify logs in by %s to %j %s, sends nothing, and tells of TLS',
  async (scheme, options, more, secure) => {
    const { host, seen } = await startRelay(options)
    const mailer = new Mailer(`${scheme}://me:secret@${host}${TRUSTING}${more}`, FROM)
    expect(await mailer.verify()).toEqual({ encrypted: secure })
    expect(seen).toMatchObject({ logins: [{ password: 'secret', secure }], mails: 0 })
  },
)

describe('a burst of mail', () => {
  it('shares five connections', async () => {
    const { host, seen } = await startRelay(NO_TLS)
    const mailer = new Mailer(`smtp://${host}`, FROM)
    await Promise.all(Array.from({ length: 20 }, () => mailer.send(MAIL)))
    expect(seen.mails).toBe(20)
    expect(seen.connections).toBeLessThanOrEqual(5)
  })

  it('is put off before its turn runs out, and what is being sent is not cut off', async () => {
    const now = vi.spyOn(performance, 'now').mockReturnValue(0)
    onTestFinished(() => now.mockRestore())
    const { host, seen } = await startRelay({
      ...NO_TLS,
      onRcptTo: (_address, _session, done) => (now.mockReturnValue(MAX_WAIT_MS + 1), done()),
    })
    const mailer = new Mailer(`smtp://${host}?maxConnections=1`, FROM)
    const [, late] = await Promise.all([mailer.send(MAIL), failureOf(mailer)])
    expect(late.message).toContain('too slow')
    expect(seen.mails).toBe(1)
    expect(MAX_WAIT_MS + MAX_SEND_MS).toBeLessThan(DESTINATIONS.channels.leaseSeconds * 1000)
  })
})
