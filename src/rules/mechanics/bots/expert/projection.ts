import type { Money, Seat } from '../../../engine/state.js'
import type { Group, Lot } from './board.js'
import type { Forecast, Period } from './forecast.js'
import type { Position } from './position.js'
import type { PropertyWeights } from './weights.js'

/** Where a seat is expected to stand. */
export class ProjectedSeat {
  /** Its net worth, if it survives. */
  worth = 0
  variance = 0
  survival = 1
  /** Cash, and what can be raised at no loss. */
  liquid = 0
  /** The part of `liquid` that cannot be spent by choice. */
  tied = 0
  /** What can be raised only by selling buildings. */
  fixed = 0
  /** What its plots outside whole groups raise, mortgaged or not. */
  spare = 0
  /** The part of those plots that it can afford to keep unmortgaged. */
  earning = 1
  worstRent = 0
  // These are for the period in hand.
  gain = 0
  loss = 0
  hazard = 0
  spread = 0
  row: readonly number[] = []

  constructor(readonly seat: Seat) {}

  get funds(): Money {
    return Math.max(0, this.liquid - this.tied)
  }
}

/** An owned plot. Its level may be a fraction, for a building that is partly paid for. */
interface Holding {
  readonly lot: Lot
  /** Absent if it is the bank's. */
  readonly owner: ProjectedSeat | undefined
  readonly mortgaged: boolean
  readonly inWholeGroup: boolean
  level: number
  rent: Money
}

/** Rises smoothly from 0 to 1 as `x` goes from -1 to 1. */
function step(x: number): number {
  return x <= -1 ? 0 : x >= 1 ? 1 : 0.5 + x * (0.75 - 0.25 * x * x)
}

/** The expected positive part of a sum that may be off by `spread` either way. */
function positivePart(sum: Money, spread: Money): Money {
  return sum <= -spread ? 0 : sum >= spread ? sum : (sum + spread) ** 2 / (4 * spread)
}

export function rentAt({ rents }: Lot, level: number): Money {
  const below = Math.floor(level)
  const rent = rents[below] ?? 0
  return rent + (level - below) * ((rents[below + 1] ?? rent) - rent)
}

/** Plays the rest of a game out in expected values, a period of several turns at a time. */
export class Projection {
  /** The seats still playing. */
  readonly seats: ProjectedSeat[] = []
  private readonly bySeat: (ProjectedSeat | undefined)[] = []
  private readonly holdings: Holding[] = []
  private readonly wholeGroups: { group: Group; owner: ProjectedSeat; holdings: Holding[] }[] = []
  private branchesLeft: number

  /** `builder` builds before anyone's next roll. The others do so after it. */
  constructor(
    private readonly forecast: Forecast,
    private readonly position: Position,
    private readonly weights: PropertyWeights,
    builder: Seat | null,
  ) {
    this.branchesLeft = forecast.stock[0] ?? 0
    forecast.isOut.forEach((isOut, seat) => this.bySeat.push(isOut ? undefined : this.newProjectedSeat(seat)))
    for (const group of forecast.board.groups) this.takeStock(group)
    forecast.periods.forEach((period, index) => {
      const isFirst = index === 0
      if (!isFirst || builder !== null) this.build(period, isFirst ? builder : null)
      this.play(period, isFirst)
    })
  }

  private newProjectedSeat(seat: Seat): ProjectedSeat {
    const { modifiers, turnsLeft } = this.forecast
    const cash = this.position.cashOf(seat)
    const savings = modifiers.savings?.(seat) ?? 0
    const turns = turnsLeft[seat] ?? 0
    const projected = new ProjectedSeat(seat)
    projected.liquid = cash + savings
    projected.tied = savings
    projected.worth =
      (this.position.worth[seat] ?? 0) +
      (this.weights.savings - 1) * savings * Math.min(1, turns / 20) +
      this.weights.bonus * (modifiers.bonus?.(seat, cash, turns) ?? 0)
    this.seats.push(projected)
    return projected
  }

  private takeStock(group: Group): void {
    const { position, forecast } = this
    let whole: (typeof this.wholeGroups)[number] | undefined
    for (const lot of group.lots) {
      const { owner: seat, mortgaged, level } = position.deed(lot.cell)
      if (seat === null) continue
      const owner = seat < 0 ? undefined : this.bySeat[seat]
      const held = group.lots.length === 1 ? 1 : position.held(lot, seat)
      const inWholeGroup = group.takesBuildings && held === group.lots.length
      const doubled = inWholeGroup && level === 0 && forecast.board.building?.doublesRent
      const rent = (lot.rents[group.takesBuildings ? level : held - 1] ?? 0) * (doubled ? 2 : 1)
      const holding = { lot, owner, mortgaged, inWholeGroup, level, rent }
      this.holdings.push(holding)
      if (!owner) continue
      if (level > 0) owner.fixed += lot.raises + (level * lot.buildingPrice) / 2
      else {
        if (!mortgaged) owner.liquid += lot.raises
        else if (forecast.periods.length > 1) owner.worth -= lot.redemption - lot.raises
        if (inWholeGroup) owner.tied += lot.raises
        else owner.spare += lot.raises
      }
      if (!inWholeGroup) continue
      if (!whole) this.wholeGroups.push((whole = { group, owner, holdings: [] }))
      whole.holdings.push(holding)
    }
  }

  /** Each owner of a whole group, or just one of them, spends what they can spare on it. */
  private build({ turns }: Period, only: Seat | null): void {
    const { board } = this.forecast
    if (this.wholeGroups.length === 0) return
    for (const projected of this.seats) {
      if (only !== null && projected.seat !== only) continue
      // Where mortgaged plots can be lost, nobody builds on mortgages.
      const unsafe = board.forfeitCell === undefined ? 0 : projected.spare
      let budget =
        Math.min(1, this.weights.investment) *
        (projected.funds - unsafe - this.weights.reserve * projected.worstRent)
      for (const { group, owner, holdings } of this.wholeGroups) {
        if (owner !== projected || budget <= 0) continue
        let lowest = Infinity
        for (const { level } of holdings) lowest = Math.min(lowest, level)
        const highest = board.building?.isOneATurn ? lowest + (turns + 1) / 2 : Infinity
        for (const { lot, level } of group.steps) {
          const holding = holdings[group.lots.indexOf(lot)]
          if (!holding || holding.level >= level) continue
          const isBranch = level <= board.branchLevels
          const part = Math.min(
            Math.min(level, highest) - holding.level,
            budget / Math.max(1, lot.buildingPrice),
            isBranch ? this.branchesLeft : 1,
          )
          if (part <= 0) break
          const cost = part * lot.buildingPrice
          this.branchesLeft += isBranch ? -part : part * board.branchLevels
          budget -= cost
          projected.liquid -= cost
          projected.fixed += cost / 2
          holding.level += part
          holding.rent = Math.max(holding.rent, rentAt(lot, holding.level))
        }
      }
    }
  }

  private play(period: Period, isFirst: boolean): void {
    const { seats, weights } = this
    const { odds, unit } = this.forecast.board
    for (const each of seats) {
      each.row = period.rows[each.seat] ?? []
      const squares = each.row[odds.squaresColumn] ?? 0
      each.spread = weights.spread * Math.sqrt(each.variance + squares * (isFirst ? 0.1 : 0.5)) + unit / 100
      each.variance += squares
      each.gain = each.row[odds.gainColumn] ?? 0
      each.loss = each.hazard = each.worstRent = 0
      each.earning = each.spare > 0 ? Math.min(1, each.funds / each.spare) : 1
      for (let charge = 0; charge < odds.charges.length; charge++) {
        const sum = odds.charges[charge] ?? 0
        const times = each.row[odds.firstChargeColumn + charge] ?? 0
        each.gain += times * sum * this.risk(each, sum, times)
      }
    }
    this.payRents(isFirst)
    this.forfeit(isFirst)
    if (period.allFinds > 0) this.findPlots(period, isFirst)
    for (const each of seats) {
      each.worth += each.gain - each.loss
      each.liquid += each.gain
      each.survival *= Math.exp(-weights.ruin * each.hazard)
    }
  }

  /** Notes what a payment that falls due so many times may do to its payer. Returns the chance that one ruins them. */
  private risk(payer: ProjectedSeat, sum: Money, times: number): number {
    const short = sum - payer.liquid
    if (short <= -payer.spread) return 0
    const ruin = step((short - payer.fixed) / payer.spread)
    payer.hazard += times * ruin
    payer.loss +=
      this.weights.forcedSale * times * (1 - ruin) * Math.min(payer.fixed, positivePart(short, payer.spread))
    return ruin
  }

  private payRents(isFirst: boolean): void {
    const weight = isFirst ? 1 : this.weights.laterRent
    for (const { lot, owner, mortgaged, inWholeGroup, rent } of this.holdings) {
      if (isFirst && mortgaged) continue
      const share = isFirst || inWholeGroup || !owner ? weight : weight * owner.earning
      const lasting = owner ? owner.survival : 1
      for (const payer of this.seats) {
        if (payer === owner) continue
        if (rent > payer.worstRent) payer.worstRent = rent
        const times = share * (payer.row[lot.cell] ?? 0)
        if (times === 0) continue
        const paid = times * rent * lasting * (1 - this.risk(payer, rent, times * lasting))
        payer.gain -= paid
        payer.variance += paid * rent
        if (!owner) continue
        const received = times * rent * payer.survival
        owner.gain += received
        owner.variance += received * rent
      }
    }
  }

  private forfeit(isFirst: boolean): void {
    const { forfeitCell } = this.forecast.board
    if (forfeitCell === undefined) return
    let landings = 0
    for (const { row } of this.seats) landings += row[forfeitCell] ?? 0
    const chance = 1 - Math.exp(-landings)
    if (!isFirst) for (const each of this.seats) each.loss += chance * each.spare * (1 - each.earning)
    else
      for (const { lot, owner, mortgaged, inWholeGroup } of this.holdings)
        if (owner && mortgaged) owner.loss += chance * lot.price * (inWholeGroup ? 2 : 0.75)
  }

  /** Free plots go to whoever finds them and can pay, or cheaply at auction to whoever has most cash. */
  private findPlots({ finds, allFinds, findPrice, turnsAfter }: Period, isFirst: boolean): void {
    const { seats, weights, position } = this
    // Nothing can be mortgaged during an auction, so only cash in hand counts at the next ones.
    const purse = (each: ProjectedSeat): Money =>
      isFirst ? Math.max(0, position.cashOf(each.seat)) : each.funds
    for (const each of seats) {
      const own = finds[each.seat] ?? 0
      const affordable = each.funds / Math.sqrt(each.funds ** 2 + findPrice ** 2)
      each.loss -= weights.freePlots * own * findPrice * turnsAfter * affordable
      if (!this.forecast.board.auction) continue
      let richest = 0
      for (const rival of seats) if (rival !== each) richest = Math.max(richest, purse(rival))
      const mine = purse(each) ** 2
      const bargain = positivePart(findPrice - richest, findPrice / 2) * (mine / (1 + mine + richest ** 2))
      each.loss -=
        bargain * (isFirst ? weights.nextAuctions * (allFinds - own) : weights.laterAuctions * allFinds)
    }
  }
}
