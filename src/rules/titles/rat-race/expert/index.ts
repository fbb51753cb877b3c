import { type Action, actionFor } from '../../../engine/action.js'
import { safeDefault } from '../../../engine/decision.js'
import type { Expert } from '../../../engine/expert.js'
import { ifListed } from '../../../engine/observation.js'
import { type Money, required } from '../../../engine/state.js'
import { displacedBy } from '../buying.js'
import type { AssetFace } from '../data/faces.js'
import { type Commodity, isLuxury } from '../data/kinds.js'
import { creditTotal, sumOf } from '../sheet.js'
import type { RatRaceOptions } from '../state.js'
import { clearObstacles } from '../strategy/ambition.js'
import { openBusiness } from '../strategy/business.js'
import { cashForMedium } from '../strategy/prices.js'
import { type RatRaceObservation, Situation } from '../strategy/situation.js'
import { answerPayOff } from '../strategy/speculation.js'
import type { RatRaceView } from '../view-schema.js'
import { holdingWorth, offerRate } from './prices.js'
import { chances, stakesOf, STARTING_WEIGHTS, turnsLeft, type WeightName } from './standing.js'

/** What cash is expected to earn in a round: when most wealth is tied up in holdings, and when it is not. */
const INTEREST = { short: 0.04, ample: 0.02 }
/** The most to pay for a possession that the race takes, as a part of wealth. */
const PART_OF_WEALTH = { toMoveUp: 0.2, early: 0.15, toWin: 0.6 }
/** Upkeep is taken on only if it is no more than this part of wealth. */
const UPKEEP_BORNE = 0.004
/** The least monthly return for which a business is opened, unless its cashflow is needed for moving up. */
const LEAST_RETURN = { medium: 0.06, large: 0.12 }
/** Enough for any corrupt deal, with some to spare. */
const OK_DEPUTIES_WANTED = 6
/** The most to owe, as a part of the cash to move up. */
const MOST_CREDIT = 0.25
/** The part of the cashflow that a credit may take. */
const CASHFLOW_FOR_CREDIT = 0.4
const TURNS_TO_FINISH_THE_RACE = 60

class Player extends Situation {
  constructor(private readonly seen: RatRaceObservation) {
    super(seen)
  }

  get turnsLeft(): number {
    return turnsLeft(this.seen, this.decision.seat)
  }

  get players(): number {
    return this.seen.seats.filter(({ eliminated }) => !eliminated).length
  }

  /** Cash, and what land, houses and shares can be expected to fetch. */
  get wealth(): Money {
    return this.cash + stakesOf(this.seen, this.decision.seat).worth
  }

  worthOf(commodity: Commodity, interest: number): Money {
    return holdingWorth(this.edition, commodity, this.players, interest)
  }
}

type Tactic = (me: Player) => Action | undefined

/** Whether cash that is spent now would delay the move to the outer ring, for which nothing else is lacking. */
function isAboutToMoveUp(me: Player, outlay: Money): boolean {
  const { cashToMoveUp } = me.edition
  const isReady = me.sheet.ring === 'inner' && !['car', 'flat', 'cashflow'].some((need) => me.lacks(need))
  return isReady && me.cash - outlay < cashToMoveUp && me.cash + 3 * me.sheet.cashflow >= cashToMoveUp
}

function considerBusiness(me: Player, card: AssetFace): Action | undefined {
  const { kind, amount, income = 0 } = card
  // A business cannot be sold, and the plane must be paid for in cash.
  if (
    kind === 'largeBusiness' &&
    me.turnsLeft > TURNS_TO_FINISH_THE_RACE &&
    income < LEAST_RETURN.large * amount
  )
    return undefined
  if (kind !== 'mediumBusiness') return openBusiness(me, card)
  const displaced = displacedBy(kind, me.sheet.assets)
  const gain = income - sumOf(displaced, (asset) => asset.income)
  const isRich = me.wealth >= me.edition.cashToMoveUp / 3
  const isWanted = me.lacks('cashflow') && isRich
  if (!isWanted && (gain < LEAST_RETURN.medium * amount || isAboutToMoveUp(me, amount))) return undefined
  return me.take('buy') ?? openBusiness(me, card)
}

const considerChance: Tactic = (me) => {
  const card = me.edition.opportunityCard(required(me.decision.card, 'card'))
  switch (card.kind) {
    case 'oddJob':
      return me.take('accept')
    case 'deal':
      return card.profit > card.amount ? me.take('accept') : undefined
    case 'corruptBusiness':
      return openBusiness(me, card)
    case 'shares':
      if (card.amount >= me.worthOf(card.company, INTEREST.ample) || isAboutToMoveUp(me, me.cash))
        return undefined
      // Shares that only just pay get half of the cash, which leaves some for a better card.
      return me.takeUpTo(
        'buyShares',
        (me.cash / card.amount) * (card.amount < me.worthOf(card.company, INTEREST.short) ? 1 : 0.5),
      )
    case 'countryLand':
    case 'cityLand':
    case 'house': {
      const interest = card.amount > me.cash / 2 ? INTEREST.short : INTEREST.ample
      return card.amount / (card.area ?? 1) < me.worthOf(card.kind, interest) ? me.take('buy') : undefined
    }
    default:
      return undefined
  }
}

/** Holdings count at cost when a timed game ends, so the price that it holds out for falls to that. */
const answerOffer: Tactic = (me) => {
  const card = me.edition.marketCard(required(me.decision.card, 'card'))
  if (card.kind !== 'offer') return undefined
  const { commodity } = card
  const worth = me.worthOf(commodity, me.cash < me.wealth / 3 ? INTEREST.short : INTEREST.ample)
  const patience = 1 - Math.exp((-offerRate(me.edition, commodity, me.players) * me.turnsLeft) / 2)
  const sale = me.decision.actions.find(({ kind, target, cashDelta = 0 }) => {
    if (kind !== 'sell') return false
    const { assets, shares } = me.sheet
    const held =
      assets.find((asset) => `${asset.kind}-${asset.id}` === target) ??
      shares.find(({ company }) => company === commodity)
    return cashDelta >= patience * (cashDelta / me.price) * worth + (1 - patience) * (held?.cost ?? 0)
  })
  return sale && actionFor(sale)
}

/** Cards of each kind are rare, so a cheap one is taken long before it is needed. */
function considerPossession(me: Player, need: string): Action | undefined {
  if (!me.legal('buy') || !me.lacks(need)) return undefined
  const { ring, lacksToWin, lacksToMoveUp } = me.sheet
  if (ring === 'outer')
    return lacksToWin.length === 1 || me.price <= PART_OF_WEALTH.toWin * me.wealth
      ? me.take('buy')
      : undefined
  const isForMovingUp = lacksToMoveUp.some((lack) => lack.need === need)
  if (isForMovingUp && me.cash - me.price >= me.edition.cashToMoveUp) return me.take('buy')
  if (me.turnsLeft < TURNS_TO_FINISH_THE_RACE) return undefined
  const upkeep = isLuxury(need) ? me.edition.upkeep[need] : 0
  const part = isForMovingUp ? PART_OF_WEALTH.toMoveUp : PART_OF_WEALTH.early
  return me.price <= part * me.wealth && upkeep <= UPKEEP_BORNE * me.wealth ? me.take('buy') : undefined
}

/** A credit costs twice or three times the price, but not until the player is many times richer. */
function considerCredit(me: Player, { kind, credit }: AssetFace): Action | undefined {
  const { cashflowDelta } = me.legal('buyOnCredit') ?? {}
  if (
    !credit ||
    cashflowDelta === undefined ||
    !me.lacks(kind) ||
    me.turnsLeft < 2 * TURNS_TO_FINISH_THE_RACE
  )
    return undefined
  const isBearable =
    -cashflowDelta <= CASHFLOW_FOR_CREDIT * me.sheet.cashflow &&
    -cashflowDelta <= 4 * UPKEEP_BORNE * me.wealth
  return isBearable && creditTotal(credit) <= MOST_CREDIT * me.edition.cashToMoveUp
    ? me.take('buyOnCredit')
    : undefined
}

const TACTICS: Readonly<Record<string, Tactic>> = {
  // A man pays for the wedding, and loses half of his cash in a divorce.
  sex: (me) => ifListed(me.decision, 'chooseSex', 'woman'),
  turn: clearObstacles,
  businessDeck: (me) =>
    ifListed(me.decision, 'draw', me.cash >= cashForMedium(me.edition) ? 'medium' : 'small'),
  business(me) {
    const card = me.edition.opportunityCard(required(me.decision.card, 'card'))
    return 'title' in card ? considerBusiness(me, card) : undefined
  },
  chance: considerChance,
  marketOffer: answerOffer,
  luxury(me) {
    const card = me.edition.opportunityCard(required(me.decision.card, 'card'))
    return considerPossession(me, card.kind) ?? ('title' in card ? considerCredit(me, card) : undefined)
  },
  whim: (me) => considerPossession(me, 'whim'),
  deputies: (me) =>
    me.turnsLeft < TURNS_TO_FINISH_THE_RACE / 4
      ? undefined
      : me.takeUpTo(
          'buyDeputies',
          Math.min(
            2 * (OK_DEPUTIES_WANTED - (me.sheet.okDeputies ?? 0)),
            me.cash / 2 / Math.max(1, me.price),
          ),
        ),
  payOff: answerPayOff,
}

export const expert: Expert<RatRaceOptions, RatRaceView, WeightName> = {
  startingWeights: STARTING_WEIGHTS,
  chances,
  move(observation, { memory }) {
    const { decision } = observation
    return { action: TACTICS[decision.kind]?.(new Player(observation)) ?? safeDefault(decision), memory }
  },
}
