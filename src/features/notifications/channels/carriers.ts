import type { ChannelKind } from '../../../infra/database/database.js'
import type { Courier } from '../courier.js'
import type { Carrier } from '../letters/note.js'
import { mailCarrier } from '../mail/carrier.js'
import { discordCarrier, slackCarrier, telegramCarrier } from './chat-apps.js'

/** Null if the operator has not set that kind of channel up. */
export function carrierOf(courier: Courier, kind: ChannelKind): Carrier | null {
  switch (kind) {
    case 'MAIL':
      return courier.mailer && mailCarrier(courier.mailer, courier.site)
    case 'TELEGRAM':
      return courier.telegram && telegramCarrier(courier.telegram)
    case 'DISCORD':
      return discordCarrier(courier)
    case 'SLACK':
      return slackCarrier(courier)
  }
}
