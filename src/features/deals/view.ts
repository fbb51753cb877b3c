import {
  dateTime,
  enumOf,
  flag,
  id,
  money,
  object,
  type Shown,
  text,
  whole,
} from '../../operations/fields.js'
import { listValue } from '../../rules/bots/deals.js'
import { restoreObjection } from '../../rules/engine/objection.js'
import type { Phrase, Text } from '../../rules/engine/text.js'
import { bundleName } from '../../rules/mechanics/trade/events.js'
import { offerShape } from '../games/views/decision.js'
import type { GameView } from '../games/views/game.js'
import type { Cause, Deal, DealStatus, ServerReason } from './deal.js'

const dealStatus = enumOf<DealStatus>('DealStatus', 'How far a deal has come.', {
  OPEN: 'It waits for an answer.',
  COUNTERED: 'It was answered with another deal.',
  AGREED: 'It is binding, and will be carried out before the next roll of either party.',
  DONE: 'It was carried out.',
  REFUSED: 'Its recipient said no.',
  WITHDRAWN: 'Its proposer took it back.',
  LAPSED: 'It was not answered in time, or could no longer be carried out.',
})

export const dealShape = object('Deal', 'A trade that two players negotiate in private, at any time.', {
  id: id('It never changes.'),
  gameId: id('Its game.'),
  status: dealStatus,
  offer: offerShape.describe('What is traded, and between whom.'),
  text: text("The offer as a sentence, in the reader's language."),
  giveValue: money('The cash and the printed prices of what the proposer gives.'),
  takeValue: money('The same for what the proposer gets.'),
  note: text("The proposer's own words. Plain text, never markup. Null if you block them.").nullable(),
  counterTo: id('The deal that it answers.').nullable(),
  awaitsMe: flag('Whether it is open, and for the reader to answer.'),
  seq: whole('The move that accepted it, once it is done.').nullable(),
  reason: text(
    'Why it lapsed or the server refused it: `EXPIRED`, `PLAYER_OUT`, `SEAT_HANDED_OVER`, `GAME_OVER`, `STAND_IN`, `NO_OFFERS_LEFT`, `OUTDATED`, or an objection of the rules such as `ITEM_NOT_TRADABLE`.',
  ).nullable(),
  reasonText: text("The same in the reader's language.").nullable(),
  createdAt: dateTime('When it was proposed.'),
  expiresAt: dateTime('When it lapses unless it is answered; null once it is not open.').nullable(),
})

export type DealView = Shown<typeof dealShape>

const SERVER_REASONS: Record<ServerReason, Text> = {
  EXPIRED: { en: 'It was not answered in time.', ru: 'На неё не ответили в срок.' },
  PLAYER_OUT: {
    en: 'One of its two players is out of the game.',
    ru: 'Один из её участников выбыл из игры.',
  },
  SEAT_HANDED_OVER: {
    en: 'A seat has passed to another person.',
    ru: 'Место за столом перешло к другому человеку.',
  },
  GAME_OVER: { en: 'The game is over.', ru: 'Партия окончена.' },
  OUTDATED: {
    en: 'Things have changed since the bot named this price, and it no longer agrees.',
    ru: 'С тех пор как бот назвал эту цену, положение изменилось, и он больше не согласен.',
  },
  NO_OFFERS_LEFT: {
    en: 'The rules allow no more trades in that turn. It can be proposed again.',
    ru: 'В этот ход правила больше не разрешают сделок. Её можно предложить снова.',
  },
  STAND_IN: {
    en: 'A bot stands in for that player, and makes no deals for them.',
    ru: 'Этого игрока заменяет бот, а он не заключает сделок за других.',
  },
}
const TERMS_OUTDATED = {
  en: 'Its terms could no longer be met.',
  ru: 'Её условия уже нельзя было выполнить.',
}

/** Call it only for a deal that belongs to the reader. */
export function viewDeal({ localiser, mySeat }: GameView, deal: Deal): DealView {
  const { id, gameId, status, from, offer, note, counterTo, seq, cause, createdAt } = deal
  const { cells } = localiser.title.components(localiser.options)
  return {
    id,
    gameId,
    status,
    offer: { from, ...offer },
    text: localiser.word(describeOffer(deal)),
    giveValue: listValue(cells, offer.give),
    takeValue: listValue(cells, offer.take),
    note: deal.isProposerBlocked && offer.to === mySeat ? null : note,
    counterTo,
    awaitsMe: status === 'OPEN' && offer.to === mySeat,
    seq,
    reason: cause?.reason ?? null,
    reasonText: cause && localiser.word(describeCause(cause)),
    createdAt,
    expiresAt: status === 'OPEN' ? new Date(deal.expiresAt) : null,
  }
}

function describeOffer({ from, offer: { to, give, take } }: Deal): Phrase {
  return (say) => ({
    en: `${say.seat(from)} gives ${bundleName(give, say)}, and ${say.seat(to)} gives ${bundleName(take, say)}.`,
    ru: `${say.seat(from)} отдаёт ${bundleName(give, say)}, а ${say.seat(to)} — ${bundleName(take, say)}.`,
  })
}

function describeCause(cause: Cause): Phrase {
  return (say) =>
    'params' in cause ? (restoreObjection(cause)?.text(say) ?? TERMS_OUTDATED) : SERVER_REASONS[cause.reason]
}
