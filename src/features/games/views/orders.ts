import type { Errand, Lapse, Orders } from '../../../rules/bots/orders.js'
import type { Phrase } from '../../../rules/engine/text.js'
import type { Title } from '../../../rules/engine/title.js'
import type { SeatRecord } from '../store/game-record.js'
import type { Localiser, Wording } from './context.js'

export interface LapseView extends Pick<Lapse, 'errand' | 'reason'> {
  readonly text: Wording
}

/** A seat's standing orders, for that seat alone. */
export interface OrdersView extends Omit<Orders, 'lapsed'> {
  readonly title: Title
  /** Null under a preset that has no such bound. */
  readonly turnsLeft: number | null
  readonly lapsed: readonly LapseView[]
}

export function viewOrders(localiser: Localiser, { orders, unattendedTurns }: SeatRecord): OrdersView {
  const { preset, limits, maxTurns, stopBeforeRoll, queue, lapsed } = orders
  const bounded = preset === 'ASSIST' || preset === 'LIMITS'
  return {
    title: localiser.title,
    preset,
    limits,
    maxTurns,
    turnsLeft: bounded ? Math.max(0, maxTurns - unattendedTurns) : null,
    stopBeforeRoll,
    queue,
    lapsed: lapsed.map((lapse) => ({
      errand: lapse.errand,
      reason: lapse.reason,
      text: localiser.word(why(lapse)),
    })),
  }
}

function why({ errand, reason, detail }: Lapse): Phrase {
  if (errand.kind === 'build') return cannotBuild(errand)
  if (reason === 'cannotOffer') {
    return () => ({
      ru: 'Сделка не предложена: в этот ход вы не могли предлагать сделок.',
      en: 'The trade was not offered: you could make no offer in that turn.',
    })
  }
  return () => ({
    ru: 'Сделка не предложена: у одной из сторон уже нет того, что в ней названо.',
    en: `The trade was not offered: ${detail ?? 'it no longer applies'}.`,
  })
}

function cannotBuild({ cell }: Extract<Errand, { kind: 'build' }>): Phrase {
  return (say) => ({
    ru: `На клетке ${say.cell(cell)} ничего не построено: нужны вся группа без залогов, место по правилам застройки, деньги и постройка в банке.`,
    en: `Nothing was built on ${say.cell(cell)}: that takes the whole group unmortgaged, room under the building rules, the cash, and a piece in the bank.`,
  })
}
