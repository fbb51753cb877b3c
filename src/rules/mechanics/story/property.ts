import { deckOf } from '../../engine/components.js'
import type { GameEvent } from '../../engine/game-event.js'
import { isOf } from '../../engine/scene.js'
import { type StoryRule, storyRule } from '../../engine/story.js'
import type { Say, Text } from '../../engine/text.js'
import { enumerated, enumeratedTexts } from '../../engine/wording.js'
import { auctionClosed, auctionOpened } from '../auction/events.js'
import { buildingSold, built } from '../buildings/events.js'
import { cardDrawn } from '../cards/decks.js'
import { cardKept, cardPassed } from '../cards/kept.js'
import {
  bought,
  declined,
  deedPassed,
  deedReturned,
  deedsPassedText,
  deedsReturnedText,
  mortgaged,
  redeemed,
} from '../deeds/events.js'
import { paid, type Party } from '../money.js'
import { offerAccepted } from '../trade/events.js'
import { commonStory } from './common.js'
import { paymentAt, sumPaid, withPayment, withProceeds } from './passages.js'

const auctionWon = storyRule(auctionClosed, (_, scene) => {
  const purchase = scene.at(2, bought)
  if (!purchase) return undefined
  const { seat, cell, price } = purchase
  return {
    covers: [paymentAt(scene, 1, 'purchase'), purchase],
    text: (say) => ({
      ru: `${say.seat(seat)} выигрывает торги и покупает ${say.cell(cell)} за ${say.money(price)}.`,
      en: `${say.seat(seat)} wins the auction and buys ${say.cell(cell)} for ${say.money(price)}.`,
    }),
  }
})

const putUpForAuction = storyRule(declined, ({ seat, cell }, scene) => {
  const auction = scene.at(1, auctionOpened)
  return (
    auction && {
      covers: [auction],
      text: (say) => ({
        ru: `${say.seat(seat)} не покупает ${say.cell(cell)}, и начинаются торги.`,
        en: `${say.seat(seat)} does not buy ${say.cell(cell)}, so it goes to auction.`,
      }),
    }
  )
})

const deedsLost = storyRule(deedReturned, (first, scene) => {
  const others = scene.runOf(deedReturned, ({ seat }) => seat === first.seat)
  return {
    covers: others,
    text: (say) =>
      deedsReturnedText(
        first.seat,
        [first, ...others].map(({ cell }) => cell),
        say,
      ),
  }
})

const deedsHandedOver = storyRule(deedPassed, (first, scene) => {
  const others = scene.runOf(deedPassed, ({ from, to }) => from === first.from && to === first.to)
  return {
    covers: others,
    text: (say) =>
      deedsPassedText(
        first,
        [first, ...others].map(({ cell }) => cell),
        say,
      ),
  }
})

/** The party that an event of a trade gives something to, and what it gives. */
function transferOf(event: GameEvent): { to: Party; name: (say: Say) => Text } | undefined {
  const same = (words: string): Text => ({ ru: words, en: words })
  if (isOf(paid, event) && event.reason === 'trade')
    return { to: event.to, name: (say) => same(sumPaid(event, say)) }
  if (isOf(deedPassed, event)) return { to: event.to, name: (say) => same(say.cell(event.cell)) }
  if (!isOf(cardPassed, event)) return undefined
  const deck = deckOf(event.card)
  return {
    to: event.to,
    name: (say) => ({ ru: `карточку ${say.deck(deck)}`, en: `a ${say.deck(deck)} card` }),
  }
}

const trade = storyRule(offerAccepted, ({ seat }, scene) => {
  const covers = scene.run((event) => transferOf(event) !== undefined)
  const transfers = covers.flatMap((event) => transferOf(event) ?? [])
  const proposer = transfers.find(({ to }) => to !== seat)?.to
  if (proposer === undefined) return undefined
  const gainsOf = (party: Party, say: Say): Text =>
    enumeratedTexts(transfers.filter(({ to }) => to === party).map(({ name }) => name(say)))
  return {
    covers,
    text: (say) => ({
      ru: `${say.seat(seat)} принимает сделку и получает ${gainsOf(seat, say).ru}, а ${say.party(proposer)} — ${gainsOf(proposer, say).ru}.`,
      en: `${say.seat(seat)} accepts the trade and gets ${gainsOf(seat, say).en}, while ${say.party(proposer)} gets ${gainsOf(proposer, say).en}.`,
    }),
  }
})

/** The story rules of titles with deeds, on top of the common ones. */
export const propertyStory: readonly StoryRule[] = [
  ...commonStory,
  storyRule(bought, (_, scene) => ({ covers: [paymentAt(scene, -1, 'purchase')] })),
  storyRule(cardDrawn, (_, scene) => ({ covers: [scene.at(1, cardKept)] })),
  putUpForAuction,
  auctionWon,
  withProceeds(mortgaged, 'mortgage', (seat, deeds, sum, say) => {
    const { ru, en } = enumerated(deeds.map(({ cell }) => say.cell(cell)))
    return [`${say.seat(seat)} закладывает ${ru} за ${sum}.`, `${say.seat(seat)} mortgages ${en} for ${sum}.`]
  }),
  withPayment(redeemed, -1, 'redemption', ({ seat, cell }, sum, say) => [
    `${say.seat(seat)} выкупает из залога ${say.cell(cell)} за ${sum}.`,
    `${say.seat(seat)} redeems ${say.cell(cell)} for ${sum}.`,
  ]),
  withPayment(built, -1, 'building', ({ seat, cell, level }, sum, say) => [
    `${say.seat(seat)} строит на клетке ${say.cell(cell)} за ${sum}: теперь там ${say.term(`level.${level}`)}.`,
    `${say.seat(seat)} pays ${sum} to build on ${say.cell(cell)}, which now has ${say.term(`level.${level}`)}.`,
  ]),
  withPayment(buildingSold, 1, 'sale', ({ seat, cell, level }, sum, say) => [
    `${say.seat(seat)} продаёт постройку с клетки ${say.cell(cell)} за ${sum}: теперь там ${say.term(`level.${level}`)}.`,
    `${say.seat(seat)} gets ${sum} for a building on ${say.cell(cell)}, which now has ${say.term(`level.${level}`)}.`,
  ]),
  deedsLost,
  deedsHandedOver,
  trade,
]
