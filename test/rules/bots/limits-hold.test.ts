import { describe, expect, it } from 'vitest'
import { SeatObservation } from '../../../src/rules/bots/bot.js'
import { newBot } from '../../../src/rules/bots/bots.js'
import { answerByOrders, initialOrders } from '../../../src/rules/bots/orders.js'
import { nextErrand } from '../../../src/rules/bots/queue.js'
import { Random } from '../../../src/rules/bots/random.js'
import { diceFrom } from '../../../src/rules/engine/dice.js'
import { Match } from '../../../src/rules/engine/match.js'
import { titles } from '../../../src/rules/titles/index.js'
import { printedEdition } from '../../../src/rules/titles/rat-race/edition.js'

const { marketCard, opportunityCard } = printedEdition

/* Random limits and queues play whole games, and each move that orders make is judged by what it did. */

const SEED = process.env.PROPERTY_SEED ?? 'limits'
const GAMES = Number(process.env.PROPERTY_RUNS ?? 6)
const SEATS = 3

function randomLimits(title, { cells }, cash, random) {
  const some = (items, share = 0.2) => items.filter(() => random.chance(share))
  const oneOf = (...values) => values[random.below(values.length)]
  if (title.id === 'rat-race') {
    const prices = (usual) =>
      Object.fromEntries(
        Object.entries(usual).map(([name, price]) => [name, oneOf(null, price, price >> 1, price * 2)]),
      )
    const { buyUpTo, sellFrom } = title.orders.limits.parse({})
    return {
      reserve: oneOf(0, 2_000, 90_000, 600_000, 3_000_000),
      paybackMonths: oneOf(10, 20, 40),
      quitJob: oneOf(true, false),
      buyUpTo: prices(buyUpTo),
      sellFrom: prices(sellFrom),
      askAbout: some([
        'businessDeck',
        'business',
        'chance',
        'luxury',
        'whim',
        'deputies',
        'shortfall',
        'payOff',
      ]),
    }
  }
  const plots = cells.filter(({ price }) => price)
  const byGroup = (among) => [
    ...new Map(among.filter(({ group }) => group).map((plot) => [plot.group, plot])).values(),
  ]
  const ceiling = ({ price }) => random.below(2 * price)
  const building = {
    buildUpTo: some(byGroup(plots.filter(({ buildingPrice }) => buildingPrice)), 0.7).map(
      ({ group, rents }) => ({
        group,
        level: random.below(rents.length),
      }),
    ),
    stopForBuilding: oneOf(true, false),
  }
  const [habit, discretion] = [
    () => oneOf('always', 'always', 'never', 'ask'),
    () => oneOf('auto', 'auto', 'never', 'ask'),
  ]
  const own = {
    manager: { ...building, leaveExchange: habit() },
    cosmos: {
      bankPlanets: habit(),
      insurance: oneOf('auto', 'full', 'half', 'never', 'ask'),
      casino: habit(),
    },
    business: {
      ...building,
      insurance: habit(),
      currencyExchange: discretion(),
      dollars: random.below(8_000),
    },
    empire: { ...building, pickExit: oneOf(true, false), pickSeizure: oneOf(true, false) },
    businessman: {
      ...building,
      exchange: discretion(),
      buySharesAt: random.below(12_000),
      sellSharesAt: random.below(25_000),
      pickColours: oneOf(true, false),
      crossings: oneOf('auto', 'home', 'abroad', 'ask'),
      roulette: discretion(),
    },
  }
  return {
    reserve: random.below(cash),
    pricePercent: oneOf(60, 100, 100, 150),
    groups: some(byGroup(plots)).map((plot) => ({ group: plot.group, ceiling: ceiling(plot) })),
    cells: some(plots).map((plot) => ({ cell: plot.index, ceiling: ceiling(plot) })),
    askAbout: some(plots, 0.1).map(({ index }) => index),
    raiseCash: oneOf(true, false),
    ...own[title.id],
  }
}

/** Something that the rules allow before this roll, so that only a limit can stop it. */
function randomErrand({ seat, actions }, cash, random) {
  const action = random.pick(actions)
  if (['build', 'mortgage', 'redeem'].includes(action.kind)) return [{ kind: action.kind, cell: action.cell }]
  const [wanted] = action.offer?.tradable().filter((each) => each.seat !== seat) ?? []
  if (!wanted) return []
  const offer = {
    to: wanted.seat,
    give: { items: [], cash: random.below(cash) },
    take: { items: [wanted.item], cash: 0 },
  }
  return [{ kind: 'offer', offer }]
}

/** The decisions that a limit governs, and the actions that its `never` forbids. */
const GOVERNED = {
  bankPlanets: [['bankPurchase'], ['buy']],
  insurance: [['insurance', 'insuranceOffer'], ['insure']],
  casino: [['casino'], ['spin']],
  currencyExchange: [['currencyExchange'], ['buyDollars', 'sellDollars']],
  exchange: [
    ['broker', 'exchange'],
    ['visitExchange', 'buyShares', 'sellShares', 'playCard'],
  ],
  roulette: [
    ['hotel', 'roulette', 'rouletteExit'],
    ['enterRoulette', 'spin'],
  ],
  crossings: [['crossing', 'crossroads'], []],
  raiseCash: [['debt'], []],
  pickExit: [['subspace'], []],
  pickSeizure: [['seizure'], []],
  pickColours: [['freeShares', 'forcedShares', 'priceRise'], []],
}

/** Payments that the rules demand, whatever the player would choose. */
const COMPULSORY = ['debt', 'shortfall', 'payOff', 'forcedShares', 'subspace']

/** The names of the limits that a move crossed. `before` is the seat's observation, and `after` the game. */
function crossedBy({ limits, before, action, events, after, cells }) {
  const { seat, kind, cell, sum, card, actions } = before.decision
  const crossed = []
  const check = (name, isKept) => isKept || crossed.push(name)
  const isChoice = actions.length > 1

  // What follows the end of the turn, or of an auction, is not this move's doing.
  const legal = actions.find((each) => each.kind === action.kind && each.target === action.target)
  const end = events.findIndex(({ type }) => ['turnStarted', 'moved'].includes(type))
  const paid = (end < 0 ? events : events.slice(0, end))
    .filter(({ type, currency }) => type === 'paid' && currency === 'main')
    .reduce((total, { from, to, amount }) => total + (from === seat ? amount : to === seat ? -amount : 0), 0)
  const isFree = legal.isDefault || action.kind === 'draw' || COMPULSORY.includes(kind)
  const outlay = action.offer?.give.cash ?? (action.kind === 'bid' ? action.amount : isFree ? 0 : paid)
  check('reserve', outlay <= 0 || before.seats[seat].cash - outlay >= limits.reserve)

  for (const [name, [decisions, forbidden]] of Object.entries(GOVERNED)) {
    if (!decisions.includes(kind) || !isChoice) continue
    check(name, limits[name] !== 'ask' && limits[name] !== false)
    check(name, limits[name] !== 'never' || !forbidden.includes(action.kind))
  }

  if (limits.cells) {
    const ceilingOf = ({ index, group }) =>
      (limits.cells.find((each) => each.cell === index) ?? limits.groups.find((each) => each.group === group))
        ?.ceiling
    if (['purchase', 'auction', 'bankPurchase'].includes(kind)) {
      const price = kind === 'bankPurchase' ? sum : cells[cell].price
      check('askAbout', !limits.askAbout.includes(cell))
      check('ceiling', outlay <= (ceilingOf(cells[cell]) ?? (price * limits.pricePercent) / 100))
    }
    const wanted = cells[action.offer?.take.items[0].replace('cell-', '')]
    if (wanted) check('ceiling', outlay <= (ceilingOf(wanted) ?? Infinity))
    if (action.kind === 'build') {
      const { level = Infinity } =
        limits.buildUpTo.find(({ group }) => group === cells[legal.cell].group) ?? {}
      check('buildUpTo', after.deeds[legal.cell].level <= level)
    }
    if (['payFee', 'useCard'].includes(action.kind)) check('leaveExchange', limits.leaveExchange === 'always')
    if (action.kind === 'insure' && ['full', 'half'].includes(limits.insurance))
      check('insurance', action.target === limits.insurance)
    if (action.kind === 'buyDollars') check('dollars', after.players[seat].wallet.dollars <= limits.dollars)
    if (action.kind === 'sellDollars') check('dollars', after.players[seat].wallet.dollars >= limits.dollars)
    if (['buyShares', 'sellShares', 'cross'].includes(action.kind)) {
      for (const { colour, price } of before.view.market) {
        const change = after.players[seat].shares[colour] - before.view.players[seat].shares[colour]
        if (change > 0) check('buySharesAt', price <= limits.buySharesAt)
        if (change < 0 && kind === 'exchange') check('sellSharesAt', price >= limits.sellSharesAt)
      }
    }
    if ('pickExit' in limits && kind === 'purchase' && action.kind === 'decline')
      check('C52', before.view.players[seat].coinUses > 0 || !actions.some((each) => each.kind === 'buy'))
    return crossed
  }

  check('askAbout', !isChoice || !limits.askAbout.includes(kind))
  check('quitJob', limits.quitJob || action.kind !== 'quit')
  if (action.kind === 'sell')
    check('sellFrom', sum >= (limits.sellFrom[marketCard(card).commodity] ?? Infinity))
  if (card && ['buy', 'buyShares'].includes(action.kind)) {
    const { kind: what, company = what, amount, area = 1, income } = opportunityCard(card)
    if (company in limits.buyUpTo) check('buyUpTo', amount / area <= (limits.buyUpTo[company] ?? -1))
    if (what.endsWith('Business')) check('paybackMonths', amount <= income * limits.paybackMonths)
  }
  return crossed
}

/** Plays one game, in which a bot stands for the player whenever orders ask. Returns the moves that orders made. */
function playByOrders(title, seed) {
  const random = new Random(seed)
  const options = title.options.parse({
    circle: 'round',
    circles: title.id === 'rat-race' ? 300 : 50,
    // On Empire's usual route few tokens reach subspace, whose exit has a limit of its own.
    ...(title.id === 'empire' && { innerCircle: 'loop' }),
  })
  const { match } = Match.start(
    title,
    SEATS,
    options,
    diceFrom(() => random.next()),
  )
  const components = title.components(options)
  const { cash } = match.state.players[0]
  const seats = Array.from({ length: SEATS }, () => ({
    ...initialOrders(title.orders, random.pick(['LIMITS', 'LIMITS', 'LIMITS', 'ASSIST'])),
    limits: title.orders.limits.parse(randomLimits(title, components, cash, random)),
    player: newBot(title, 'standard'),
  }))
  const made = []
  while (!match.over) {
    const question = match.questions.at(-1)
    const { player, ...orders } = seats[question.seat]
    const observation = new SeatObservation(match, question)
    const queue = question.kind === 'turn' && random.chance(0.3) ? randomErrand(question, cash, random) : []
    const action =
      nextErrand(title.orders, { ...orders, queue }, observation).action ??
      answerByOrders(title.orders, orders, observation)
    if (!action) {
      match.play(question.seat, player(observation, random))
      continue
    }
    const before = { decision: question, seats: observation.seats, view: title.tradable && observation.view }
    const events = match.play(question.seat, action)
    const move = {
      limits: orders.limits,
      before,
      action,
      events,
      after: match.state,
      cells: components.cells,
    }
    made.push({ seed, seq: match.position.seq, action, crossed: crossedBy(move) })
  }
  return made
}

/** What the games of the default seed must reach, or they prove little. */
const REACHED = {
  manager: ['buy', 'bid', 'build', 'redeem', 'offer', 'payFee'],
  cosmos: ['buy', 'bid', 'offer', 'insure', 'spin'],
  business: ['buy', 'bid', 'build', 'redeem', 'offer', 'insure', 'buyDollars'],
  businessman: ['buy', 'redeem', 'offer', 'buyShares', 'sellShares', 'cross'],
  empire: ['buy', 'bid', 'build', 'redeem', 'offer', 'exit'],
  'rat-race': ['buy', 'buyShares', 'sell', 'buyDeputies'],
}

describe.each(titles)('$id', (title) => {
  it('C50 no move made by orders crosses a limit, whatever the limits and the queue', () => {
    const moves = Array.from({ length: GAMES }, (_, game) => playByOrders(title, `${SEED}:${game}`)).flat()
    expect(moves.filter(({ crossed }) => crossed.length > 0).slice(0, 3)).toEqual([])
    if (process.env.PROPERTY_SEED || process.env.PROPERTY_RUNS) return
    expect([...new Set(moves.map(({ action }) => action.kind))]).toEqual(
      expect.arrayContaining(REACHED[title.id]),
    )
  })
})
