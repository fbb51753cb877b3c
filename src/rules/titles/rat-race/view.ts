import { maySee, type Viewer, viewTurn } from '../../engine/view.js'
import { viewPiles } from '../../mechanics/cards/discards.js'
import { okDeputiesOf } from './deputies.js'
import { CASH_TO_MOVE_UP, CASHFLOW_TO_EXCEED, isRich, lacksToMoveUp, lacksToWin } from './goals.js'
import { cashflowOf, expensesOf, incomeOf, owedOn, total } from './sheet.js'
import type { RatRacePlayer, RatRaceState } from './state.js'
import type { RatRaceView, Sheet } from './view-schema.js'

function viewCredits({ assets }: RatRacePlayer): Sheet['credits'] {
  return assets.flatMap((asset) =>
    asset.credit ? [{ asset: asset.id, ...asset.credit, owed: owedOn(asset) }] : [],
  )
}

function viewSheet(state: RatRaceState, player: RatRacePlayer, viewer: Viewer): Sheet {
  const income = incomeOf(player)
  const expenses = expensesOf(player)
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
    cashflow: cashflowOf(player),
    debt: player.debt,
    assets: player.assets.map(({ id, card, kind, cost, income, area }) => ({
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
    lacksToMoveUp: lacksToMoveUp(player),
    lacksToWin: lacksToWin(player, state.options.victory),
  }
}

export function view(state: RatRaceState, viewer: Viewer): RatRaceView {
  return {
    ...viewTurn(state),
    players: state.players.map((player) => viewSheet(state, player, viewer)),
    piles: viewPiles(state),
    cashToMoveUp: CASH_TO_MOVE_UP,
    cashflowToMoveUp: CASHFLOW_TO_EXCEED + 1,
  }
}
