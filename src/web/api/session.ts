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
