import { titles } from '../../../src/rules/titles/index.js'
import { HAND } from '../../../src/rules/titles/businessman/market/cards.js'
import { OK_DEPUTY } from '../../../src/rules/titles/rat-race/data/deputies.js'
import { discardsShuffled } from '../../../src/rules/mechanics/cards/discards.js'
import { paid } from '../../../src/rules/mechanics/money.js'
import { PLOTS } from '../../features/deals/support.js'
import { dealing } from '../by-post.js'

/** More cards than the story draws from any deck. */
const DRAWN = 8
const CARD_FOR_ONE_DEPUTY = 'chance.business-200000-100000'

/** The same top cards and the rest reversed, but other deputies, and another card in the second hand of Businessman. */
function restack(titleId: string, deck: string, pile: string[], isTwin: boolean) {
  if (deck === 'deputies') {
    const goesFirst = (card: string) => Number((card === OK_DEPUTY) === isTwin)
    return pile.toSorted((a, b) => goesFirst(b) - goesFirst(a))
  }
  if (!isTwin) return pile
  if (titleId !== 'businessman' || !(deck in HAND))
    return [...pile.slice(0, DRAWN), ...pile.slice(DRAWN).reverse()]
  const held = HAND[deck]
  const undealt = pile.findLastIndex((card) => card !== pile[held])
  return pile.with(held, pile[undealt]).with(undealt, pile[held])
}

/** The first seat is offered deputies at once, and then a card that needs one marked OK. */
function corrupt(title) {
  return {
    ...title,
    setUp(table) {
      title.setUp(table)
      table.emit(discardsShuffled, { deck: 'market', cards: [...table.state.decks.market] })
      table.emit(paid, { from: 'bank', to: 0, amount: 1_000_000, currency: 'main', reason: 'setup' })
      table.next({ step: 'deputies', seat: 0 }, { step: 'opportunity', seat: 0, card: CARD_FOR_ONE_DEPUTY })
    },
  }
}

/** The first two seats spend their turns at the exchange. */
function atExchange(title) {
  return {
    ...title,
    beginTurn: (table, seat) =>
      seat < 2 ? table.next({ step: 'visitExchange', seat }) : title.beginTurn(table, seat),
  }
}

const HEAD_STARTS = {
  manager: (title) => dealing(title, PLOTS).titles[0],
  businessman: atExchange,
  'rat-race': corrupt,
}

/** Every title, with a start that brings its secrets near. A game that begins while `differs()` has the twin's decks. */
export function twinTitles(differs: () => boolean) {
  return titles
    .map((title) => HEAD_STARTS[title.id]?.(title) ?? title)
    .map((title) => ({
      ...title,
      setUp(table) {
        const shuffle = (deck, cards) => restack(title.id, deck, table.shuffle(deck, cards), differs())
        title.setUp(new Proxy(table, { get: (_, key) => (key === 'shuffle' ? shuffle : bound(table, key)) }))
      },
    }))
}

const bound = (owner, key) => (typeof owner[key] === 'function' ? owner[key].bind(owner) : owner[key])
