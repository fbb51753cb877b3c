import type { BotFile } from '../../rules/bots/bot-file.js'
import { EXAMPLE } from '../../rules/bots/bot-seat.js'
import { createClient } from '../client.js'
import { isTransient } from '../connection.js'
import { MaklerError } from '../error.js'
import { USER } from '../fields.js'
import type { User } from '../types.js'
import { wait } from '../wait.js'
import { BotGames } from './games.js'
import type { BotOptions } from './options.js'
import { Session } from './session.js'

/** Turns come at once, by subscription. This poll finds invitations, deals and any turn that it missed. */
const POLL_SECONDS = 2
const ONLINE_SECONDS = 10
const CHECK_ALL_SECONDS = 10
const GOODBYE_MS = 2_000

/**
 * Plays a bot file's default export in all of an account's games, and joins those to which it is invited. It keeps
 * nothing of its own, so it may be stopped and started at any moment. It waits for a server that is down. It
 * resolves when `signal` aborts, and rejects if the address is not a Makler server's, or the token is refused.
 */
export async function runBot(bot: BotFile, options: BotOptions): Promise<void> {
  if (typeof bot !== 'function')
    throw new TypeError(`runBot takes a bot file's default export first: ${EXAMPLE}`)
  const { signal } = options
  if (signal?.aborted) return
  const session = new Session(options)
  const stop = (): void => session.stop()
  signal?.addEventListener('abort', stop)
  try {
    const user = await signIn(session)
    const games = new BotGames(session, bot)
    await Promise.all([
      session.every(POLL_SECONDS, 'Following turns', () => games.followTurns()),
      session.every(POLL_SECONDS, 'Looking for invitations and turns', () => games.poll()),
      session.every(CHECK_ALL_SECONDS, 'Listing games', () => games.checkAll()),
      user.isBot && session.every(ONLINE_SECONDS, 'Staying online', () => stayOnline(session)),
    ])
    if (session.fatal) throw session.fatal
    if (user.isBot) await goOffline(options)
  } catch (error) {
    if (session.fatal || !signal?.aborted) throw error
  } finally {
    signal?.removeEventListener('abort', stop)
    stop()
  }
}

type Profile = User & { scopes: string[] }

/** A client soon gives up on a server that has never answered, but a bot may well be started before its server. */
async function awaitProfile(session: Session): Promise<Profile> {
  for (;;) {
    try {
      return (await session.send<{ profile: Profile }>(`{ profile { ${USER} scopes } }`)).profile
    } catch (error) {
      if (!isTransient(error)) throw error
      session.warnOfRetry(error)
      await wait(POLL_SECONDS, session.signal)
    }
  }
}

async function signIn(session: Session): Promise<User> {
  const profile = await awaitProfile(session)
  if (!profile.scopes.includes('PLAY')) {
    throw new MaklerError('This token can only read. A bot needs one with the PLAY scope.', {
      code: 'FORBIDDEN',
      reason: 'SCOPE_NEEDED',
      params: { scope: 'PLAY' },
    })
  }
  session.log(`Playing as ${profile.name}. Invite it to a game by that name.`)
  if (!profile.isBot)
    session.log('This is not a bot account, so it is not marked as a bot, nor listed among the bots online.')
  return profile
}

/** It skips the queue of moves, or a busy bot would drop off the list. */
function stayOnline({ client }: Session): Promise<unknown> {
  return client.request('mutation { stayOnline }', {}, { repeatable: true })
}

/** If this fails, the listing lapses by itself. */
async function goOffline({ url, token }: BotOptions): Promise<void> {
  await createClient({ url, token })
    .request('mutation { goOffline }', {}, { signal: AbortSignal.timeout(GOODBYE_MS) })
    .catch(() => undefined)
}
