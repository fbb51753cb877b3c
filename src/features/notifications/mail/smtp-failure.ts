import type { NodemailerError } from 'nodemailer'
import { DeliveryFailure } from '../failure.js'
import type { SmtpOptions } from './smtp-options.js'

/* Exim and Postfix report the sender's and the relay's faults at RCPT TO too, so a 550 alone proves nothing. */

/** The enhanced status code of RFC 3463, without its class. */
const ENHANCED_CODE = /^\d{3}[ -]#?[45]\.(\d+\.\d+)\b/
const DEAD_MAILBOX_CODES = ['1.1', '1.2', '1.3', '1.6', '1.10', '2.1']
const FULL_MAILBOX_CODE = '2.2'
const MAILBOX = '(user|mailbox|recipient|account)'
const NO_SUCH_USER = new RegExp(
  `(no such|unknown) (local )?${MAILBOX}|${MAILBOX} +(is )?(unknown|not found|does not exist|doesn't exist)`,
  'i',
)
/** A server that checks the sender's address may quote a "no such user" that is about the sender. */
const ABOUT_SENDER =
  /sender +(address|domain|verif|rejected|refused|unknown)|(unknown|invalid|bad) sender|verification failed for|from address|relay(ing)? (access )?(denied|not)/i
const ADDRESS = /\S+@\S+/g

const NO_TLS_ADVICE =
  'The mail server refused STARTTLS, so no password was sent. Use its TLS port with smtps://, ' +
  'or add ?requireTLS=false to SMTP_URL to send the password in clear.'

/** The player's text quotes the server's answer but never says where that server is. The operator's says all. */
export function smtpFailure(error: NodemailerError, { auth }: SmtpOptions): DeliveryFailure {
  const { code, command, rejected = [] } = error
  const safe = (text: string): string => (code === 'EAUTH' ? withoutPassword(text, auth) : text)
  const response = safe(error.response ?? '')
  const reason = response
    ? `The mail server answered: ${response}`
    : `The mail server could not be reached (${code ?? 'no code'}).`
  const mailbox = command === 'RCPT TO' ? mailboxFault(response) : undefined
  const told = rejected.reduce((text, to) => text.replaceAll(to, '[recipient]'), safe(error.message))
  return new DeliveryFailure(reason, {
    verdict: mailbox === 'dead' && response.startsWith('5') ? 'gone' : undefined,
    isOperatorFault: mailbox === undefined,
    detail: mailbox ? told : `${adviceFor(error)} (${told})`,
  })
}

function mailboxFault(response: string): 'dead' | 'full' | undefined {
  const words = response.replace(ADDRESS, '')
  if (ABOUT_SENDER.test(words)) return undefined
  const code = ENHANCED_CODE.exec(response)?.[1] ?? '0.0'
  if (code === '0.0' ? NO_SUCH_USER.test(words) : DEAD_MAILBOX_CODES.includes(code)) return 'dead'
  return code === FULL_MAILBOX_CODE ? 'full' : undefined
}

function adviceFor({ code, command, response, message }: NodemailerError): string {
  if (code === 'EAUTH') return 'The mail server refused the login. Check the user and password in SMTP_URL.'
  if (response && (command === 'STARTTLS' || message.includes('required STARTTLS'))) return NO_TLS_ADVICE
  if (response) return 'The mail server refused. Check that it relays for SMTP_URL and MAKLER_MAIL_FROM.'
  return 'The connection to the mail server failed. Check the scheme, host and port in SMTP_URL, and its certificate.'
}

/** A server that does not understand a login may quote it back. */
function withoutPassword(text: string, auth: SmtpOptions['auth']): string {
  const { user = '', pass } = (auth ?? {}) as { user?: string; pass?: string }
  if (!pass) return text
  const encoded = [`\0${user}\0${pass}`, pass].map((each) => Buffer.from(each).toString('base64'))
  return [...encoded, pass].reduce((rest, secret) => rest.replaceAll(secret, '[hidden]'), text)
}
