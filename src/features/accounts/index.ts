import type { Feature } from '../../operations/feature.js'
import * as blocks from './blocks.js'
import { skeletons } from './claim-name.js'
import { expiredTokens } from './expired-tokens.js'
import * as findUser from './find-user.js'
import * as profile from './profile.js'
import * as recovery from './recovery.js'
import * as register from './register.js'
import * as rename from './rename.js'
import * as security from './security.js'
import * as signIn from './sign-in.js'
import * as tokens from './tokens.js'
import * as users from './users.js'

export const accounts: Feature = {
  operations: {
    'Sign-in': [register, signIn],
    Account: [users, findUser, profile, rename, security, recovery, tokens, blocks],
  },
  jobs: [skeletons, expiredTokens],
  tags: {
    'Sign-in': 'The ways to get a first token.',
    Account: 'Your profile and tokens. All but reading the profile takes a token from signing in.',
  },
}
