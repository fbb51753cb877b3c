import { graphql } from '../generated'
import type { RegisterInput } from '../generated/graphql'
import { request } from './request'
import { withSignInKey } from './retry'
import { enter } from './session'

const REGISTER = graphql(`
  mutation Register($input: RegisterInput!) {
    register(input: $input) {
      token
      user {
        id
        name
      }
    }
  }
`)

/** Opens an account and signs in with it. */
export async function register(input: RegisterInput): Promise<void> {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions()
  // A browser that cannot detect the time zone reports `Etc/Unknown`, which the server refuses.
  const known = timeZone === 'Etc/Unknown' ? null : timeZone
  const reply = await withSignInKey((idempotencyKey) =>
    request(REGISTER, { input: { timeZone: known, idempotencyKey, ...input } }),
  )
  enter(reply.register)
}
