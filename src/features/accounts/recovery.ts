import { defineRate } from '../../infra/limits/quotas.js'
import { object, text } from '../../operations/fields.js'
import { defineOperation } from '../../operations/operation.js'
import { unknownToken } from './accounts.js'
import { hashSecret, newSecret } from './secrets.js'
import { confirm, passwordAsProof } from './security.js'

const RECOVERY_LINKS = defineRate('TOO_MANY_RECOVERY_LINKS', {
  max: 30,
  seconds: 600,
  of: { en: 'recovery links', ru: 'запасных ссылок' },
})

export const createRecoveryLink = defineOperation({
  description: 'Makes a sign-in link that lasts until it is used or replaced. It replaces your earlier one.',
  scope: 'ACCOUNT',
  route: 'POST /me/recovery-link',
  rest: { status: 201 },
  input: { password: passwordAsProof },
  output: object('NewRecoveryLink', 'A way back into an account that works once, and does not expire.', {
    code: text('For `signInWithLink`. It begins with `mkr_`, and is shown only this once.'),
    url: text('For a browser; relative if the server has no public URL.'),
  }),
  async run({ db, clock, quotas, accounts, caller, user }, { password }) {
    await quotas.spend(RECOVERY_LINKS, user.id)
    // The link can replace a forgotten password, so making one takes the same proof.
    await confirm(accounts, caller, password)
    const code = `mkr_${newSecret()}`
    // The token is read again and locked, so that one which is being revoked leaves no link behind.
    const { count } = await db.sql`
      INSERT INTO recovery_links (user_id, hash, token_id, created_at)
      SELECT user_id, ${hashSecret(code)}, id, ${clock()} FROM tokens WHERE id = ${caller.tokenId ?? null} FOR SHARE
      ON CONFLICT (user_id) DO UPDATE
        SET hash = excluded.hash, token_id = excluded.token_id, created_at = excluded.created_at`
    if (count === 0) throw unknownToken()
    return { code, url: accounts.signInUrl(code) }
  },
})
