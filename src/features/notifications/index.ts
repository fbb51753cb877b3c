import * as notices from './notices.js'
import type { Feature } from '../../operations/feature.js'
import * as channels from './channels/settings.js'
import * as telegram from './channels/telegram-link.js'
import * as feed from './feed/operations.js'
import { requestSignInLink, setMailAddress, signInMethods } from './mail/address.js'
import * as push from './push/devices.js'
import * as reach from './unreachable-seats.js'
import { waitingGames, waitingGamesChanged } from './waiting-games.js'
import * as deliveries from './webhooks/log.js'
import * as webhooks from './webhooks/manage.js'
import { jobs } from './jobs.js'
import { mailPages } from './mail/pages/routes.js'

export const notifications: Feature = {
  operations: {
    Webhooks: [webhooks, deliveries],
    Feed: [feed],
    Notifications: [channels, telegram, push, { setMailAddress }],
    'Sign-in': [{ requestSignInLink, signInMethods }],
    Games: [reach, { waitingGames, waitingGamesChanged }],
  },
  notices: [notices],
  pages: mailPages,
  tags: {
    Webhooks: 'Messages to your own server, by the Standard Webhooks specification.',
    Feed: 'What a webhook would be told, for a program that has no public address or has been away.',
    Notifications: 'Mail, web push and chat apps.',
  },
  jobs,
}
