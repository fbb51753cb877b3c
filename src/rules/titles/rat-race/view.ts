import { maySee, type Viewer, viewTurn } from '../../engine/view.js'
import { viewPiles } from '../../mechanics/cards/discards.js'
import { okDeputiesOf } from './deputies.js'
import { isRich, lacksToMoveUp, lacksToWin } from './goals.js'
import { cashflowOf, expensesOf, incomeOf, owedOn, total } from './sheet.js'
import { editionOf, type RatRacePlayer, type RatRaceState } from './state.js'
import type { RatRaceView, Sheet } from './view-schema.js'

function viewCredits({ assets }: RatRacePlayer): Sheet['credits'] {
  return assets.flatMap((asset) =>
    asset.credit ? [{ asset: asset.id, ...asset.credit, owed: owedOn(asset) }] : [],
  )
}

function viewSheet(state: RatRaceState, player: RatRacePlayer, viewer: Viewer): Sheet {
  const income = incomeOf(state, player)
  const expenses = expensesOf(state, player)
  return {
    seat: player.seat,
    sex: player.sex,
    profession: player.profession,
    ring: isRich(player) ? 'outer' : 'inner',
    employed: player.employed && player.profession !== null,
    fired: player.fired,
    married: player.married,
    children: player.children,
    turnsToMiss: player.turnsToMiss,
    income: { ...income, total: total(income) },
    expenses: { ...expenses, total: total(expenses) },
    cashflow: cashflowOf(state, player),
    debt: player.debt,
    assets: player.assets.map(({ id, card, kind, cost, income, area }) => ({
      number: id,
      id,
      card,
      kind,
      cost,
      income,
      area,
    })),
    shares: player.shares.map(({ company, count, cost }) => ({ company, count, cost })),
    credits: viewCredits(player),
    whims: [...player.whims],
    deputies: player.deputies.length,
    okDeputies: maySee(viewer, player.seat) ? okDeputiesOf(player) : null,
    lacksToMoveUp: lacksToMoveUp(state, player),
    lacksToWin: lacksToWin(state, player),
  }
}

export function view(state: RatRaceState, viewer: Viewer): RatRaceView {
  return {
    ...viewTurn(state),
    players: state.players.map((player) => viewSheet(state, player, viewer)),
    piles: viewPiles(state),
    cashToMoveUp: editionOf(state).cashToMoveUp,
    cashflowToMoveUp: editionOf(state).cashflowToExceed + 1,
  }
}
