import { stored, useStored } from './stored'

export interface Session {
  token: string
  user: { id: string; name: string }
}

/** Who is signed in on this device. Set it to sign in, and to null to sign out. */
export const session = stored<Session | null>('session', null)

export function useSession(): Session | null {
  return useStored(session)
}

/** A session whose token the server has refused. A suspension may be lifted, and the token may be the only way back in. */
export const endedSession = stored<(Session & { isSuspended: boolean }) | null>('endedSession', null)

/** Signs this device out if the reason for a refusal means that its token is no good. */
export function noteRefusal(token: string | undefined, reason: string | undefined): void {
  const current = session.get()
  const isSuspended = reason === 'ACCOUNT_SUSPENDED'
  if (!current || current.token !== token || !(isSuspended || reason === 'UNKNOWN_TOKEN')) return
  endedSession.set({ ...current, isSuspended })
  session.set(null)
}

export function enter(signedIn: Session): void {
  const ended = endedSession.get()
  if (!ended?.isSuspended || ended.user.id === signedIn.user.id) endedSession.set(null)
  session.set(signedIn)
}
