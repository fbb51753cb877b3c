import type { ChannelKind } from '../../../infra/database/database.js'
import type { Services } from '../../../operations/services.js'
import { mailSender } from '../mail/sender.js'
import type { ChannelSender } from '../messages/message.js'
import { pushSender } from '../push/sender.js'
import { discordSender, slackSender, telegramSender } from './chat-apps.js'

/** Null if the operator has not set that kind of channel up. */
export function senderOf(services: Services, kind: ChannelKind): ChannelSender | null {
  switch (kind) {
    case 'MAIL':
      return (
        services.notifications.mailer &&
        mailSender(services.notifications.mailer, services.notifications.site)
      )
    case 'TELEGRAM':
      return services.notifications.telegram && telegramSender(services.notifications.telegram)
    case 'DISCORD':
      return discordSender(services)
    case 'SLACK':
      return slackSender(services)
    case 'PUSH':
      return pushSender(services)
  }
}
