import { ordered, rolled } from '../../engine/core-events.js'
import type { Seat } from '../../engine/state.js'
import { omitted, type StoryRule, storyRule } from '../../engine/story.js'
import { cardTurnedUp } from '../../mechanics/cards/discards.js'
import { paid } from '../../mechanics/money.js'
import { commonStory } from '../../mechanics/story/common.js'
import { paymentAt, sumPaid, withPayment, withProceeds } from '../../mechanics/story/passages.js'
import { moved } from '../../mechanics/track.js'
import { assetTitle, assetTitles, professionName } from './card-names.js'
import { TICKERS } from './data/faces.js'
import {
  assetAcquired,
  assetReleased,
  creditReduced,
  shareholdingChanged,
  whimSatisfied,
} from './events/assets.js'
import { deputiesBought, deputiesCounted, deputiesReturned, holderAnswered } from './events/cards.js'
import { debtRecorded, movedUp, professionTaken, sheetCleared } from './events/career.js'
import { childBorn, divorced, wedded } from './events/family.js'

const openingRolls = storyRule(rolled, (_, scene) => {
  const rolls = scene.runOf(rolled)
  const outcome = scene.at(rolls.length + 1, ordered)
  return outcome && { covers: [...rolls, outcome], text: (say) => ordered.text(outcome, say, scene) }
})

const newProfession = storyRule(cardTurnedUp, ({ seat }, scene) => {
  const cleared = scene.at(1, sheetCleared)
  const job = scene.at(cleared ? 2 : 1, professionTaken)
  const cash = paymentAt(scene, cleared ? 3 : 2, 'setup')
  if (!job || !cash) return undefined
  const title = professionName(job.card)
  return {
    covers: [cleared, job, cash],
    text: (say) => ({
      ru: `${say.seat(seat)} получает профессию «${title.ru}» и начинает с ${sumPaid(cash, say)}.`,
      en: `${say.seat(seat)} takes the job “${title.en}” and starts with ${sumPaid(cash, say)}.`,
    }),
  }
})

/** Deputies may be used up between the payment and the asset. */
const assetBought = storyRule(assetAcquired, ({ seat, card, cost }, scene) => {
  const payment = paymentAt(scene, scene.at(-2, deputiesReturned) ? -3 : -1, 'purchase')
  const { ru, en } = assetTitle(card)
  return (
    payment && {
      covers: [payment],
      text: (say) => ({
        ru: `${say.seat(seat)} покупает за ${say.money(cost)}: ${ru}.`,
        en: `${say.seat(seat)} buys ${en} for ${say.money(cost)}.`,
      }),
    }
  )
})

const assetsLost = storyRule(assetReleased, (first, scene) => {
  const isLost = ({ seat, parting }: { seat: Seat; parting: string }): boolean =>
    seat === first.seat && parting === 'lost'
  if (!isLost(first)) return undefined
  const covers = scene.runOf(assetReleased, isLost)
  const { ru, en } = assetTitles([first, ...covers])
  return {
    covers,
    text: (say) => ({
      ru: `${say.seat(first.seat)} теряет: ${ru}.`,
      en: `${say.seat(first.seat)} loses ${en}.`,
    }),
  }
})

const purchases: readonly StoryRule[] = [
  assetBought,
  withPayment(shareholdingChanged, -1, 'purchase', ({ seat, company, count }, sum, say) => [
    `${say.seat(seat)} покупает акции ${TICKERS[company].ru} на ${sum}: теперь их ${count}.`,
    `${say.seat(seat)} spends ${sum} on ${TICKERS[company].en} shares, and now holds ${count}.`,
  ]),
  withPayment(whimSatisfied, -1, 'purchase', ({ seat, cell }, sum, say) => [
    `${say.seat(seat)} позволяет себе причуду ${say.cell(cell)} за ${sum}.`,
    `${say.seat(seat)} indulges the whim ${say.cell(cell)} for ${sum}.`,
  ]),
  withPayment(deputiesBought, -1, 'deputies', ({ seat, count }, sum, say) => [
    `${say.seat(seat)} покупает ${deputiesCounted(count).ru} за ${sum}.`,
    `${say.seat(seat)} buys ${deputiesCounted(count).en} for ${sum}.`,
  ]),
]

const sales: readonly StoryRule[] = [
  assetsLost,
  withProceeds(assetReleased, 'sale', (seat, sold, sum, say) => [
    `${say.seat(seat)} продаёт за ${sum}: ${assetTitles(sold).ru}.`,
    `${say.seat(seat)} sells ${assetTitles(sold).en} for ${sum}.`,
  ]),
  withPayment(shareholdingChanged, 1, 'sale', ({ seat, company, count }, sum, say) => [
    `${say.seat(seat)} продаёт ${count > 0 ? 'часть акций' : 'все акции'} ${TICKERS[company].ru} за ${sum}.`,
    `${say.seat(seat)} sells ${count > 0 ? 'some of' : 'all'} their ${TICKERS[company].en} shares for ${sum}.`,
  ]),
  // A sale or a pay-off is answer enough.
  storyRule(holderAnswered, (_, scene) => (scene.at(-1, paid) ?? scene.at(-1, assetReleased)) && 'omit'),
]

const repayments: readonly StoryRule[] = [
  withPayment(creditReduced, -1, 'creditRepaid', ({ seat, card }, sum, say) => [
    `${say.seat(seat)} гасит кредит за ${sum}: ${assetTitle(card).ru}.`,
    `${say.seat(seat)} pays ${sum} to clear the credit for ${assetTitle(card).en}.`,
  ]),
  // Monthly payments are part of the cashflow, so only the last is news.
  storyRule(creditReduced, ({ credit }) => (credit ? 'omit' : undefined)),
  withPayment(debtRecorded, -1, 'debtRepaid', ({ seat, total }, sum, say) => [
    `${say.seat(seat)} возвращает ${sum} и ${total > 0 ? `сокращает долг до ${say.money(total)}` : 'закрывает долг'}.`,
    `${say.seat(seat)} repays ${sum} and ${total > 0 ? `still owes ${say.money(total)}` : 'is out of debt'}.`,
  ]),
]

const family: readonly StoryRule[] = [
  withPayment(wedded, 1, 'wedding', ({ seat }, sum, say) => [
    `${say.seat(seat)} играет свадьбу и платит за неё ${sum}.`,
    `${say.seat(seat)} gets married and pays ${sum} for the wedding.`,
  ]),
  withPayment(childBorn, 1, 'childBenefit', ({ seat }, sum, say) => [
    `${say.seat(seat)} празднует рождение ребёнка и получает пособие ${sum}.`,
    `${say.seat(seat)} has a child and receives ${sum} in benefit.`,
  ]),
  withPayment(divorced, 1, 'divorce', ({ seat }, sum, say) => [
    `${say.seat(seat)} разводится и теряет ${sum}.`,
    `${say.seat(seat)} gets divorced and loses ${sum}.`,
  ]),
]

export const story: readonly StoryRule[] = [
  omitted(sheetCleared),
  openingRolls,
  newProfession,
  storyRule(movedUp, (_, scene) => ({ covers: [scene.at(1, moved)] })),
  ...purchases,
  ...sales,
  ...repayments,
  ...family,
  ...commonStory,
]
