import { onBehalfOf } from '../../operations/caller.js'
import type { Reply } from '../../operations/feature.js'
import type { Recipient } from '../../operations/notice.js'
import type { Services } from '../../operations/services.js'
import type { Text } from '../../rules/engine/text.js'
import type { DealStatus } from './deal.js'
import { noSuchDeal } from './negotiate.js'
import { ANSWERS, BINDING, linesOf } from './notices.js'
import { answer, type DealRequest, viewOwnDeal } from './operations.js'

const STATUS_TEXTS: Record<DealStatus, Text> = {
  OPEN: BINDING,
  COUNTERED: {
    en: 'This deal was answered with another.',
    ru: 'На эту сделку сделано встречное предложение.',
  },
  AGREED: {
    en: 'The deal is agreed. It will be carried out before the next roll of either of you.',
    ru: 'Сделка заключена. Она будет исполнена перед ближайшим броском любого из вас.',
  },
  DONE: { en: 'The deal is done.', ru: 'Сделка исполнена.' },
  REFUSED: { en: 'The deal was refused.', ru: 'Сделка отклонена.' },
  WITHDRAWN: { en: 'The deal was withdrawn.', ru: 'Сделка отозвана.' },
  LAPSED: { en: 'The deal has lapsed.', ru: 'Сделка не состоялась.' },
}

/** Accepts or refuses a deal from a mail or a chat app. */
export const dealReply: Reply = {
  async read(services, user, id) {
    const deal = await viewOwnDeal(requestOf(services, user), id)
    const lines = [...linesOf(deal), STATUS_TEXTS[deal.status][user.language]]
    return { gameId: deal.gameId, lines, choices: deal.awaitsMe ? ANSWERS : [] }
  },
  async answer(services, user, id, key) {
    if (!ANSWERS.some((each) => each.key === key)) throw noSuchDeal()
    await answer(requestOf(services, user), id, key === 'accept')
  },
}

function requestOf({ games }: Services, { language, ...user }: Recipient): DealRequest {
  return { games, user, caller: onBehalfOf(user, language) }
}
