import type { Money, Seat } from '../../engine/state.js'
import type { Phrase } from '../../engine/text.js'
import { askUnlessForced, declineChoice } from '../../mechanics/asking.js'
import { cellTarget } from '../../mechanics/deeds/deeds.js'
import { BANK, cashOf, pay } from '../../mechanics/money.js'
import { place, positionOf } from '../../mechanics/track.js'
import { type Link, linksFrom } from './links.js'
import { colourName, COLOURS } from './market/colours.js'
import { buyShares, sellShares, surrenderShares, transferAll, valueOf } from './market/shares.js'
import type { BusinessmanChoice, BusinessmanState, CrossingStep, HandlersOf } from './state.js'

const DEALS = {
  buy: { transfer: buyShares, sign: -1, ru: 'купить', en: 'buy' },
  sell: { transfer: sellShares, sign: 1, ru: 'продать', en: 'sell' },
  surrender: { transfer: surrenderShares, sign: 0, ru: 'сдать', en: 'give up' },
}

/** What the link's shares bring in, or cost if negative. */
function proceedsOf(state: BusinessmanState, { shares }: Link): Money {
  return shares ? DEALS[shares.deal].sign * valueOf(state, shares.counts) : 0
}

function labelOf({ way, fee, shares }: Link): Phrase {
  return (say) => {
    const where = say.term(`way.${way}`)
    const ru = fee > 0 ? `${where} за ${say.money(fee)}` : `${where} даром`
    const en = `${where} for ${fee > 0 ? say.money(fee) : 'free'}`
    const parcels = COLOURS.flatMap((colour) =>
      shares?.counts[colour] ? [`${colourName(colour, say)} ×${shares.counts[colour]}`] : [],
    ).join(', ')
    if (!shares || !parcels) return { ru, en }
    const verb = DEALS[shares.deal]
    return { ru: `${ru} и ${verb.ru} акции: ${parcels}`, en: `${en} and ${verb.en} shares: ${parcels}` }
  }
}

function crossingBy(state: BusinessmanState, seat: Seat, link: Link): BusinessmanChoice {
  const { to, fee, shares } = link
  return {
    kind: 'cross',
    target: cellTarget(to),
    cell: to,
    cashDelta: proceedsOf(state, link) - fee,
    label: labelOf(link),
    perform(context) {
      pay(context, seat, BANK, fee, 'crossing')
      if (shares) transferAll(context, DEALS[shares.deal].transfer, seat, shares.counts)
      place(context, seat, to)
    },
  }
}

/** Shares sold on the way do not help to pay the fee. */
function affordableLinks(state: BusinessmanState, seat: Seat): Link[] {
  return linksFrom(state, seat, positionOf(state, seat)).filter(
    (link) => cashOf(state, seat) >= link.fee + Math.max(0, -proceedsOf(state, link)),
  )
}

export const crossingSteps: HandlersOf<CrossingStep> = {
  crossing: askUnlessForced((state, { seat }) => ({
    seat,
    kind: 'crossing',
    cell: positionOf(state, seat),
    prompt: () => ({ ru: 'Здесь можно пересечь границу.', en: 'You may cross the border here.' }),
    actions: [
      ...affordableLinks(state, seat).map((link) => crossingBy(state, seat, link)),
      declineChoice(seat, positionOf(state, seat), { ru: 'Остаться', en: 'Stay' }),
    ],
  })),

  crossroads: askUnlessForced((state, { seat }) => ({
    seat,
    kind: 'crossroads',
    cell: positionOf(state, seat),
    prompt: () => ({ ru: 'Перекрёсток. Куда свернёте?', en: 'You are at the Crossroads. Which way?' }),
    actions: affordableLinks(state, seat).map((link) => ({
      ...crossingBy(state, seat, link),
      isDefault: link.way === 'abroad',
    })),
  })),
}
