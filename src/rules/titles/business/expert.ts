import type { Action } from '../../engine/action.js'
import { ifListed, listed, type Observation, upTo } from '../../engine/observation.js'
import { required } from '../../engine/state.js'
import { bestOf } from '../../mechanics/bots/answers.js'
import type { Analysis } from '../../mechanics/bots/expert/analysis.js'
import { boardsOf } from '../../mechanics/bots/expert/board.js'
import { drawFrom, type Outcome, plainEffect, ringMove, TWO_DICE } from '../../mechanics/bots/expert/odds.js'
import { propertyExpert } from '../../mechanics/bots/expert/property-expert.js'
import { editionFor } from './edition.js'
import { ENTERPRISE, MAX_BRANCHES } from './ladder.js'
import type { BusinessOptions } from './state.js'
import type { BusinessView } from './view.js'

type BusinessObservation = Observation<BusinessOptions, BusinessView>

/** With fewer turns left than this, an enterprise has no time to earn. */
const TURNS_FOR_AN_ENTERPRISE = 2

const board = boardsOf<BusinessOptions>(
  editionFor,
  (options) => {
    const edition = editionFor(options)
    const { cells, plots, ladder, dollarRate, bidStep } = edition
    const lapPay = options.lapBonus ? edition.startPayment : 0
    const land = (index: number): Outcome[] => {
      const { kind, amount = 0 } = required(cells[index], 'cell')
      if (kind !== 'chance' && kind !== 'lottery') return []
      return drawFrom(edition[kind], (card) => {
        const { to, cash = 0 } =
          card.kind === 'dollars'
            ? { to: undefined, cash: card.amount * dollarRate }
            : plainEffect(card, cells.length, lapPay, index)
        return { to, cash: cash + amount }
      })
    }
    return {
      plots,
      travel: {
        cells: cells.length,
        roll: (from) =>
          TWO_DICE.map(([steps, chance]) => ({ ...ringMove(cells.length, lapPay, from, steps), chance })),
        land,
      },
      movesInATurn: 1,
      turnsInALap: 5.5,
      raising: 'mortgage',
      building: { ladder, top: MAX_BRANCHES, isEven: false, doublesRent: true },
      auction: { step: bidStep, declinersBid: () => 1 },
    }
  },
  ({ lapBonus }) => String(lapBonus),
)

/** A policy cancels the next loss by a card, if one comes before the game ends. */
function insure(
  { decision, options }: BusinessObservation,
  { forecast, seat }: Analysis,
): Action | undefined {
  const { chance, cells, premium } = editionFor(options)
  const losses = drawFrom(chance, (card) => {
    if (card.kind === 'audit') return { cash: card.amount / 2 }
    return card.kind === 'pay' ? { cash: card.amount } : {}
  }).filter(({ cash }) => cash)
  const odds = losses.reduce((sum, loss) => sum + loss.chance, 0)
  const meanLoss = losses.reduce((sum, loss) => sum + loss.chance * (loss.cash ?? 0), 0) / odds
  const draws = cells
    .filter(({ kind }) => kind === 'chance')
    .flatMap(({ index }) => forecast.periods.map(({ rows }) => rows[seat]?.[index] ?? 0))
    .reduce((sum, landings) => sum + landings, 0)
  return meanLoss * (1 - Math.exp(-draws * odds)) > premium ? ifListed(decision, 'insure') : undefined
}

/**
 * Holds the dollars for as many enterprises as money allows, once the branches under the first are paid for. The
 * branches then move aside, so the next enterprise needs none. Other dollars are sold, since only roubles buy plots.
 */
function changeMoney(
  { decision, options, view }: BusinessObservation,
  analysis: Analysis,
): Action | undefined {
  const { seat, position, forecast } = analysis
  const { plots, dollarRate } = editionFor(options)
  const held = required(view.players[seat], 'player').dollars
  const levelOf = ({ index }: { index: number }): number => position.deed(index).level
  const sites = plots
    .filter((plot) => levelOf(plot) < ENTERPRISE && position.ownsGroup(analysis.lot(plot.index), seat))
    .reverse()
    .sort((a, b) => levelOf(b) - levelOf(a))
  let money = position.cashOf(seat) + held * dollarRate
  let wanted = 0
  const groups = new Set<string | undefined>()
  for (const site of (forecast.turnsLeft[seat] ?? 0) < TURNS_FOR_AN_ENTERPRISE ? [] : sites) {
    const branches = groups.has(site.group) ? 0 : (MAX_BRANCHES - levelOf(site)) * site.buildingPrice
    const cost = branches + site.enterprisePrice * dollarRate
    if (cost > money) continue
    money -= cost
    wanted += site.enterprisePrice
    groups.add(site.group)
  }
  return wanted < held
    ? upTo(listed(decision, 'sellDollars'), held - wanted)
    : upTo(listed(decision, 'buyDollars'), wanted - held)
}

/** Builds the enterprise that helps most, if its dollars are not better kept against debts. */
function buildEnterprise({ decision, options }: BusinessObservation, analysis: Analysis): Action | undefined {
  const { seat, position, modifiers } = analysis
  const { plots, dollarRate } = editionFor(options)
  const sites = plots.flatMap(({ index, enterprisePrice }) => {
    const action =
      position.deed(index).level === MAX_BRANCHES &&
      decision.actions.find(({ kind, cell }) => kind === 'build' && cell === index)
    if (!action) return []
    const lot = analysis.lot(index)
    // The dollars pay for it, and the three branches go to the other plots of the group.
    let after = position.building(seat, lot)
    let moving = MAX_BRANCHES
    for (const cell of lot.siblings)
      while (moving > 0 && after.deed(cell).level < MAX_BRANCHES)
        [after, moving] = [after.building(seat, analysis.lot(cell)), moving - 1]
    const savings = (each: number): number =>
      (modifiers.savings?.(each) ?? 0) - (each === seat ? enterprisePrice * dollarRate : 0)
    const utility = analysis.supposing({ savings }).utility(position.withDeeds(after.deeds))
    return [{ target: action.target, utility }]
  })
  const best = bestOf(sites, ({ utility }) => utility)
  return best && best.utility > analysis.utility(position)
    ? ifListed(decision, 'build', best.target)
    : undefined
}

const ANSWERS: Readonly<Record<string, typeof insure>> = {
  turn: buildEnterprise,
  insuranceOffer: insure,
  currencyExchange: changeMoney,
}

export const expert = propertyExpert<BusinessOptions, BusinessView>({
  board,
  modifiers: ({ view, options }) => ({
    savings: (seat) => (view.players[seat]?.dollars ?? 0) * editionFor(options).dollarRate,
    mayBuild: (seat) => !view.players[seat]?.measures.includes('buildingBan'),
  }),
  answer: (observation, analysis) => ANSWERS[observation.decision.kind]?.(observation, analysis),
})
