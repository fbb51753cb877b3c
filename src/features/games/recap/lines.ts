import type { Localiser } from '../views/context.js'
import type { Flow } from './money.js'
import { MAX_LINES, type Proxy, type Recap, type RecapHolding } from './shape.js'
import { RECAP_WORDS } from './words.js'

const MAX_NAMES = 5
const MAX_LAPSE_LINES = 2

export interface Facts extends Pick<Recap, 'gained' | 'lost' | 'changed' | 'movesForMe' | 'lapsed'> {
  readonly holdingsBefore: readonly RecapHolding[]
  readonly flows: readonly Flow[]
  /** The reader's latest trades. */
  readonly trades: readonly string[]
  /** The game's end, and the reader's own. */
  readonly endings: readonly string[]
  /** Rivals who have left the game. */
  readonly departures: readonly string[]
}

/** A line that is ranked by the sum of money at stake in it. */
interface Weighed {
  readonly text: string
  readonly weight: number
}

/** First comes what the reader may have to act on, then money and holdings by size, and last the routine of orders. */
export function recapLines(localiser: Localiser, facts: Facts): string[] {
  const urgent = [
    ...facts.endings,
    ...proxyLine(localiser, facts, 'STAND_IN'),
    ...proxyLine(localiser, facts, 'TIMEOUT'),
    ...(facts.departures.length > 0 ? [facts.departures.join(' ')] : []),
    ...lapseLines(localiser, facts),
    ...facts.trades,
  ]
  const weighed = [...holdingLines(localiser, facts), ...moneyLines(localiser, facts)]
    .sort((one, other) => other.weight - one.weight)
    .map(({ text }) => text)
  // The line on orders is never crowded out, since it explains the others.
  const routine = onlyTraded(facts) ? [] : proxyLine(localiser, facts, 'ORDERS')
  return [...[...urgent, ...weighed].slice(0, MAX_LINES - routine.length), ...routine]
}

/** The moves that carry out a deal count as made by orders, but the trade's own line says it better. */
function onlyTraded({ trades, movesForMe }: Facts): boolean {
  const moves = movesForMe.find(({ by }) => by === 'ORDERS')?.latest ?? []
  return trades.length > 0 && moves.every(({ kind }) => kind === 'offer' || kind === 'accept')
}

function proxyLine({ language }: Localiser, { movesForMe }: Facts, proxy: Proxy): string[] {
  const words = RECAP_WORDS[language]
  return movesForMe
    .filter(({ by }) => by === proxy)
    .map(({ count, latest }) => {
      const story = latest.at(-1)?.text
      const told = story ? [...(count > 1 ? [words.latest] : []), story] : []
      return [words.proxies[proxy](count), ...told].join(' ')
    })
}

function lapseLines({ language }: Localiser, { lapsed }: Facts): string[] {
  const texts = lapsed.map(({ text }) => text)
  if (texts.length <= MAX_LAPSE_LINES) return texts
  const shown = texts.slice(1 - MAX_LAPSE_LINES)
  return [...shown, RECAP_WORDS[language].moreLapses(texts.length - shown.length)]
}

function moneyLines({ narrator }: Localiser, { flows }: Facts): Weighed[] {
  const sums = new Map<string, Flow>()
  // Two reasons may have one name: a fine is a fine, whether a cell or a card imposed it.
  for (const flow of flows) {
    const key = `${Math.sign(flow.amount)} ${flow.label}`
    sums.set(key, { ...flow, amount: flow.amount + (sums.get(key)?.amount ?? 0) })
  }
  return [...sums.values()].map(({ label, amount }) => ({
    text: `${label}: ${amount > 0 ? '+' : ''}${narrator.money(amount)}`,
    weight: Math.abs(amount),
  }))
}

function holdingLines({ language }: Localiser, { gained, lost, changed, holdingsBefore }: Facts): Weighed[] {
  const words = RECAP_WORDS[language]
  const earlier = ({ key }: RecapHolding): RecapHolding | undefined =>
    holdingsBefore.find((old) => old.key === key)
  const isDebt = ({ value }: RecapHolding): boolean => value < 0
  const levelsAdded = (holding: RecapHolding): number => (holding.level ?? 0) - (earlier(holding)?.level ?? 0)
  const turned = changed.filter((holding) => holding.mortgaged !== earlier(holding)?.mortgaged)
  const groups: [string, readonly RecapHolding[]][] = [
    [words.lost, lost.filter((each) => !isDebt(each))],
    [words.gained, gained.filter((each) => !isDebt(each))],
    [words.borrowed, gained.filter(isDebt)],
    [words.repaid, lost.filter(isDebt)],
    [words.mortgaged, turned.filter(({ mortgaged }) => mortgaged)],
    [words.redeemed, turned.filter(({ mortgaged }) => !mortgaged)],
    [words.builtUp, changed.filter((each) => levelsAdded(each) > 0)],
    [words.soldDown, changed.filter((each) => levelsAdded(each) < 0)],
  ]
  return groups
    .filter(([, holdings]) => holdings.length > 0)
    .map(([heading, holdings]) => {
      const names = holdings
        .slice(0, MAX_NAMES)
        .map(({ label, count }) => (count > 1 ? `${label} × ${count}` : label))
      const more = holdings.length > MAX_NAMES ? words.andMore(holdings.length - MAX_NAMES) : ''
      return {
        text: `${heading}: ${names.join('; ')}${more}`,
        weight: holdings.reduce((sum, { value }) => sum + Math.abs(value), 0),
      }
    })
}
