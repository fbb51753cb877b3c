import type { Feature } from '../../operations/feature.js'
import * as connections from './connections.js'
import * as consent from './consent.js'
import { expiredGrants } from './expired-grants.js'
import * as registry from './registry.js'
import { oauthRoutes } from './routes.js'

export const apps: Feature = {
  operations: { Apps: [registry, consent, connections] },
  tags: {
    Apps: 'Apps that act for users through OAuth 2.1. Its endpoints are listed at `/.well-known/oauth-authorization-server`.',
  },
  pages: oauthRoutes,
  jobs: [expiredGrants],
}
