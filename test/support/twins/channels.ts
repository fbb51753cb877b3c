import ece from 'http_ece'
import { readTelegram } from '../../../src/features/notifications/channels/telegram-link.js'
import type { Client } from '../client.js'
import { mailboxes } from '../mailboxes.js'
import { newSubscription } from '../push-service.js'
import { startReceiver } from '../receiver.js'

/** A stand-in for Telegram's API, which hands the bot whatever is put in `updates`. */
export async function startTelegram() {
  const updates = []
  const api = await startReceiver((reply) => {
    const result = reply.req.url.endsWith('getUpdates') ? updates.splice(0) : { username: 'makler_bot' }
    reply.end(JSON.stringify({ ok: true, result }))
  })
  return { ...api, updates }
}

const chatApp =
  (channel: string) =>
  async ({ act, postedTo }, person: Client) => {
    await act(person, 'setChatWebhook', { channel, url: `https://hooks.test/${channel}` })
    return () => postedTo(channel).map((body) => JSON.parse(body))
  }

/** For each kind of channel: connects a person, and gives the function that takes what they have been sent. */
export const CHANNELS = {
  DISCORD: chatApp('DISCORD'),
  SLACK: chatApp('SLACK'),

  async MAIL({ server, smtp }, person: Client) {
    const { withMail, inbox } = mailboxes(server, smtp)
    await withMail(person)
    return () => inbox(person).map(({ subject, text, html }) => ({ subject, text, html }))
  },

  async PUSH({ act, postedTo }, person: Client) {
    const { privateKey, input } = newSubscription('https://hooks.test/PUSH')
    await act(person, 'addPushDevice', input)
    const keys = { version: 'aes128gcm', privateKey, authSecret: input.auth }
    return () => postedTo('PUSH').map((body) => JSON.parse(ece.decrypt(body, keys)))
  },

  async TELEGRAM({ server, telegram }, person: Client) {
    const { code } = await person.ask('mutation { linkTelegram { code } }')
    telegram.updates.push({
      update_id: 1,
      message: { text: `/start ${code}`, chat: { id: 1, type: 'private' } },
    })
    await readTelegram(server, new AbortController().signal)
    const sent = () => telegram.received.filter(({ path }) => path.endsWith('sendMessage'))
    return () => sent().map(({ body }) => JSON.parse(body))
  },
}
