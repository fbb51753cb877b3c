import {
  ArrowBigLeft,
  Baby,
  Banknote,
  CircleQuestionMark,
  Crown,
  DoorOpen,
  Handshake,
  Heart,
  HeartCrack,
  Percent,
  Receipt,
  Scale,
  ShoppingCart,
  Store,
  TreePalm,
  TrendingDown,
} from 'lucide-react'
import { graphql } from '../../generated'
import type { RatRaceStateFieldsFragment } from '../../generated/graphql'
import { signed } from '../../language/format'
import { t } from '../../language/language'
import { dollars, missing } from '../common'
import type { Theme, StateDisplay } from '../theme'
import { board } from './board'
import { BalanceSheet } from './BalanceSheet'
import { Deal } from './Deal'
import { Described } from './Described'
import { limits } from './Limits'

graphql(`
  fragment RatRaceStateFields on RatRaceState {
    cashToMoveUp
    cashflowToMoveUp
    players {
      ...Racer
    }
  }
`)

export const theme: Theme = {
  money: dollars,
  centre: { x: 3.6, y: 8.25, width: 12.8, height: 2.5 },
  board,
  icons: {
    start: ArrowBigLeft,
    business: Store,
    purchases: ShoppingCart,
    chance: CircleQuestionMark,
    expenses: Receipt,
    market: Scale,
    bankruptcy: TrendingDown,
    payday: Banknote,
    profit: Banknote,
    wedding: Heart,
    divorce: HeartCrack,
    child: Baby,
    rest: TreePalm,
    fired: DoorOpen,
    whim: Crown,
    deputy: Handshake,
    tax: Percent,
  },
  asides: ['quit', 'sellLuxury', 'repayCredit', 'repayDebt'],
  lacksQueue: true,
  questions: {
    sex: Described,
    businessDeck: Described,
    business: Deal,
    chance: Deal,
    luxury: Deal,
    whim: Deal,
    deputies: Deal,
    expansion: Deal,
    marketOffer: Deal,
    shortfall: Deal,
    payOff: Deal,
  },
  confirmations: {
    quit: () =>
      t(
        'Quit your job for good? Your salary stops at once.',
        'Уйти с работы насовсем? Зарплаты больше не будет.',
      ),
  },
  limits,
}

export function read({ players }: RatRaceStateFieldsFragment): StateDisplay {
  return {
    deeds: players.flatMap(({ seat, whims }) =>
      whims.map((cell) => ({ cell, owner: seat, level: 0, mortgaged: false })),
    ),
    marks(seat) {
      const racer = players[seat]
      if (!racer?.profession) return []
      return [
        `${t('cashflow', 'поток')} ${signed(racer.cashflow)}`,
        racer.ring === 'OUTER' && t('rich', 'в мире богатых'),
        missing(racer.turnsToMiss),
      ]
    },
    panel: <BalanceSheet racers={players} />,
  }
}
