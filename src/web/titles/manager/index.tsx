import {
  ArrowBigLeft,
  BriefcaseBusiness,
  Coins,
  Gift,
  Landmark,
  Mail,
  OctagonAlert,
  TreePalm,
} from 'lucide-react'
import { rollsBetween } from '../../game/board/lighting'
import { graphql } from '../../generated'
import type { ManagerStateFieldsFragment } from '../../generated/graphql'
import { t } from '../../language/language'
import { Panel } from '../../ui/Panel'
import { branches, Figures, freeDeeds, roubles, stockFigures } from '../common'
import type { Theme, StateDisplay } from '../theme'
import { limits } from './Limits'

graphql(`
  fragment ManagerStateFields on ManagerState {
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
      held
      attempts
      releaseCards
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
    income: Coins,
    surprise: Gift,
    notice: Mail,
    exchange: Landmark,
    rest: TreePalm,
    fine: OctagonAlert,
    broker: BriefcaseBusiness,
  },
  limits,
}

export function read({ deeds, auction, stock, players }: ManagerStateFieldsFragment): StateDisplay {
  return {
    deeds,
    auction,
    rolls(seat) {
      // Only a double leaves the Exchange, except at the last attempt.
      const { held, attempts = 0 } = players[seat] ?? {}
      return held && attempts < 2 ? rollsBetween(2, 12).filter(({ pips }) => pips % 2 === 0) : undefined
    },
    marks(seat) {
      const { held = false, attempts = 0, releaseCards = 0 } = players[seat] ?? {}
      return [
        held && t(`at the Exchange, tried ${attempts} of 3`, `на Бирже, попыток: ${attempts} из 3`),
        releaseCards > 0 && t(`release cards: ${releaseCards}`, `освобождений: ${releaseCards}`),
      ]
    },
    panel: (
      <Panel title={t('The bank', 'Банк')} colour="blue">
        <Figures figures={[freeDeeds(deeds), ...stockFigures(stock)]} />
      </Panel>
    ),
  }
}
