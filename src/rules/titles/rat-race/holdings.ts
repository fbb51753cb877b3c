import { counted, type Holding, holding } from '../../engine/holding.js'
import { playerAt, type Seat } from '../../engine/state.js'
import type { Phrase } from '../../engine/text.js'
import { maySee, type Viewer } from '../../engine/view.js'
import { assetName, assetTitle } from './card-names.js'
import { TICKERS } from './data/faces.js'
import { okDeputiesOf } from './deputies.js'
import { targetOf } from './sales.js'
import { owedOn } from './sheet.js'
import { type Asset, editionOf, type RatRacePlayer, type RatRaceState } from './state.js'

/** An asset at its cost, and after it what is still owed on its credit. */
function assetHoldings(asset: Asset): Holding[] {
  const { id, kind, card, cost, credit } = asset
  const owned = holding({ key: targetOf(asset), kind, label: () => assetName(card), value: cost })
  if (!credit) return [owned]
  const label: Phrase = () => ({
    ru: `Кредит: ${assetTitle(card).ru}`,
    en: `Credit for ${assetTitle(card).en}`,
  })
  return [owned, holding({ key: `credit-${id}`, kind: 'credit', label, value: -owedOn(asset) })]
}

/** A rival sees how many deputies a seat has, but not how many are marked OK. */
function deputyHoldings(player: RatRacePlayer, viewer: Viewer): Holding[] {
  const label: Phrase = () => {
    if (!maySee(viewer, player.seat)) return { ru: 'Депутаты', en: 'Deputies' }
    const ok = okDeputiesOf(player)
    return { ru: `Депутаты (с пометкой «ОК»: ${ok})`, en: `Deputies (${ok} marked OK)` }
  }
  return counted(player.deputies.length, { kind: 'deputies', label })
}

export function holdings(state: RatRaceState, seat: Seat, viewer: Viewer): Holding[] {
  const player = playerAt(state, seat)
  const shares = player.shares.map(({ company, count, cost }) => {
    const { ru, en } = TICKERS[company]
    const label: Phrase = () => ({ ru: `Акции ${ru}`, en: `${en} shares` })
    return holding({ key: `shares-${company}`, kind: 'shares', label, count, value: cost })
  })
  const whims = player.whims.map((cell) => {
    const { name, price = 0 } = editionOf(state).sectorAt(cell)
    return holding({ key: `whim-${cell}`, kind: 'whim', label: () => name, cell, value: price })
  })
  const debt = holding({
    kind: 'debt',
    label: () => ({ ru: 'Долг по счетам', en: 'Unpaid bills' }),
    value: -player.debt,
  })
  return [
    ...player.assets.flatMap(assetHoldings),
    ...shares,
    ...whims,
    ...deputyHoldings(player, viewer),
    ...(player.debt > 0 ? [debt] : []),
  ]
}
