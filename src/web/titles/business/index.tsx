import { ArrowBigLeft, CircleQuestionMark, DollarSign, Percent, ShieldCheck, Ticket } from 'lucide-react'
import { graphql } from '../../generated'
import type { BusinessMeasure, BusinessStateFieldsFragment } from '../../generated/graphql'
import { t } from '../../language/language'
import { branches, dollars, roubles } from '../common'
import type { Theme, StateDisplay } from '../theme'
import { Conversion } from './Conversion'
import { Currencies } from './Currencies'
import { limits } from './Limits'

graphql(`
  fragment BusinessStateFields on BusinessState {
    deeds {
      ...Deed
    }
    auction {
      ...Auction
    }
    stock {
      piece
      count
    }
    players {
      dollars
      insured
      measures
    }
  }
`)

export const theme: Theme = {
  ...branches(3),
  money: roubles,
  centre: { x: 2.5, y: 2.5, width: 6, height: 6 },
  stage: { x: 1, y: 1, width: 9, height: 9 },
  icons: {
    start: ArrowBigLeft,
    lottery: Ticket,
    chance: CircleQuestionMark,
    insurer: ShieldCheck,
    currencyExchange: DollarSign,
    taxOffice: Percent,
  },
  questions: { currencyExchange: Conversion, debt: Conversion },
  limits,
}

export function read(state: BusinessStateFieldsFragment): StateDisplay {
  const names: Record<BusinessMeasure, string> = {
    BUILDING_BAN: t('may not build', 'запрет на стройку'),
    HALF_TAX: t('half tax', 'половина налога'),
    NO_TAX: t('no tax', 'без налога'),
  }
  return {
    deeds: state.deeds,
    auction: state.auction,
    marks(seat) {
      const { insured, measures = [] } = state.players[seat] ?? {}
      return [insured && t('insured', 'есть страховка'), ...measures.map((measure) => names[measure])]
    },
    purse: (seat) => dollars(state.players[seat]?.dollars ?? 0),
    panel: <Currencies state={state} />,
  }
}
