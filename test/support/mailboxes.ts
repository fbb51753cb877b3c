import { linksIn, type startSmtp } from './smtp.js'

export const addressOf = ({ user }) => `${user.id}@mail.test`
export const submit = (url: string, form = {}) =>
  fetch(url, { method: 'POST', body: new URLSearchParams(form) })
export const read = async (url: string) => (await fetch(url)).text()

/** The mail of a test server's players. */
export function mailboxes(server, smtp: Awaited<ReturnType<typeof startSmtp>>) {
  const inbox = (player) => smtp.take(addressOf(player))
  return {
    inbox,
    /** Without the game's name. */
    subjects: (player) => inbox(player).map(({ subject }) => subject.replace(/:.*/, '')),

    /** Gives a player a confirmed address, which gets these kinds or else all. */
    async withMail(player, kinds?: string[]) {
      await server.work()
      await player.mutate('setMailAddress', { address: addressOf(player) }, 'digestAt')
      await server.work()
      await submit(linksIn(inbox(player)[0], '/mail/confirm')[0])
      if (kinds) await player.mutate('setChannelKinds', { channel: 'MAIL', kinds }, 'digestAt')
      return player
    },
  }
}
