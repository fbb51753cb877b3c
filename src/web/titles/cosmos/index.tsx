import { ArrowBigLeft, Dices, MoonStar, Shell, ShieldCheck, Siren, Skull, Sparkles } from 'lucide-react'
import { graphql } from '../../generated'
import type { CosmosStateFieldsFragment } from '../../generated/graphql'
import { money } from '../../language/format'
import { t } from '../../language/language'
import { Panel } from '../../ui/Panel'
import { Figures, freeDeeds, missing } from '../common'
import type { Theme, StateDisplay } from '../theme'
import { CasinoQuestion, CasinoScene } from './Casino'
import { Insurance } from './Insurance'
import { limits } from './Limits'
import './stage.css'

graphql(`
  fragment CosmosStateFields on CosmosState {
    deeds {
      ...Deed
    }
    auction {
      ...Auction
    }
    hoard
    casino {
      amount
      starred
    }
    bankPlanets
    players {
      policy
      turnsToMiss
      loan {
        owed
        lapsLeft
      }
    }
  }
`)

export const theme: Theme = {
  money: (amount) => `${money(amount)}\u00a0${t('dbl', 'дубл')}`,
  centre: { x: 1.75, y: 1.75, width: 4.5, height: 4.5 },
  stage: { x: 1, y: 1, width: 6, height: 6 },
  board: { hasOneDie: true },
  icons: {
    start: ArrowBigLeft,
    agency: ShieldCheck,
    fortune: Sparkles,
    casino: Dices,
    blackHole: Shell,
    astrologer: MoonStar,
    pirates: Skull,
    police: Siren,
  },
  lacksQueue: true,
  questions: { casino: CasinoQuestion, insurance: Insurance },
  scenes: { CasinoSectorHitEvent: CasinoScene },
  limits,
}

export function read({
  deeds,
  auction,
  hoard,
  bankPlanets,
  players,
}: CosmosStateFieldsFragment): StateDisplay {
  const others = deeds.filter(({ cell }) => !bankPlanets.includes(cell))
  return {
    deeds,
    auction,
    bankCells: bankPlanets,
    marks(seat) {
      const { policy, loan, turnsToMiss } = players[seat] ?? {}
      return [
        policy === 'FULL' && t('full cover', 'полная страховка'),
        policy === 'HALF' && t('half cover', 'страховка 50%'),
        loan &&
          t(
            `owes ${money(loan.owed)}, laps left: ${loan.lapsLeft}`,
            `долг ${money(loan.owed)}, кругов: ${loan.lapsLeft}`,
          ),
        missing(turnsToMiss),
      ]
    },
    panel: (
      <Panel title={t('The galaxy', 'Галактика')} colour="blue">
        <Figures
          figures={[
            [t('The Amazons’ gold', 'Золото амазонок'), theme.money(hoard)],
            freeDeeds(others, t('Free planets', 'Свободных планет')),
            [t('The bank’s planets', 'Планет у банка'), bankPlanets.length],
          ]}
        />
      </Panel>
    ),
  }
}
