import {
  Brain,
  CircleOff,
  Contrast,
  Hourglass,
  Radiation,
  RadioTower,
  Rocket,
  Shell,
  Snowflake,
  Waves,
  X,
} from 'lucide-react'
import { rollsBetween } from '../../game/board/lighting'
import { graphql } from '../../generated'
import type { EmpireStateFieldsFragment } from '../../generated/graphql'
import { t } from '../../language/language'
import { Panel } from '../../ui/Panel'
import { Figures, freeDeeds, missing, stockFigures } from '../common'
import type { Theme, StateDisplay } from '../theme'
import { board } from './board'
import { limits } from './Limits'
import { bonns, rents } from './rents'
import { Places } from './Places'

graphql(`
  fragment EmpireStateFields on EmpireState {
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
      acceleratedMoves
      coinUses
      inertioid
      mindSwapVisits
      turnsToMiss
    }
  }
`)

export const theme: Theme = {
  money: bonns,
  board,
  icons: {
    xFactor: X,
    collapse: Shell,
    contact: RadioTower,
    anabiosis: Snowflake,
    zone: Radiation,
    chronoclasm: Hourglass,
    spaceport: Rocket,
    nullTransition: CircleOff,
    mindSwap: Brain,
    antiworld: Contrast,
    sector: Waves,
  },
  pieces: (level) => Array<'rocket'>(level).fill('rocket'),
  rents,
  questions: { subspace: Places, seizure: Places },
  limits,
}

export function read({ deeds, auction, stock, players }: EmpireStateFieldsFragment): StateDisplay {
  return {
    deeds,
    auction,
    rolls(seat) {
      const { inertioid, acceleratedMoves } = players[seat] ?? {}
      const dice = inertioid ? 4 : 2
      return rollsBetween(dice, 6 * dice, acceleratedMoves ? 2 : 1)
    },
    marks(seat) {
      const {
        acceleratedMoves = 0,
        coinUses = 0,
        mindSwapVisits = 0,
        inertioid,
        turnsToMiss,
      } = players[seat] ?? {}
      return [
        acceleratedMoves > 0 && `${t('acceleration', 'ускорение')}: ${acceleratedMoves}`,
        coinUses > 0 && `${t('unspendable coin', 'неразменная монета')}: ${coinUses}`,
        mindSwapVisits > 0 && `${t('mind swap', 'обмен разумов')}: ${mindSwapVisits}/3`,
        inertioid && t('inertioid', 'инерциоид'),
        missing(turnsToMiss),
      ]
    },
    panel: (
      <Panel title={t('The Fund', 'Фонд')} colour="blue">
        <Figures
          figures={[freeDeeds(deeds, t('Free objects', 'Свободных объектов')), ...stockFigures(stock)]}
        />
      </Panel>
    ),
  }
}
