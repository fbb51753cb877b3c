import type { ReactNode } from 'react'
import { BuildingLimits } from '../../game/orders/BuildingLimits'
import { PropertyLimits } from '../../game/orders/PropertyLimits'
import { useLimits } from '../../game/orders/useLimits'
import { graphql } from '../../generated'
import { t } from '../../language/language'
import { Check } from '../../ui/fields'
import type { LimitsProps } from '../theme'

const LIMITS = graphql(`
  query MyEmpireLimits($id: ID!) {
    game(id: $id) {
      myOrders {
        limits {
          ... on EmpireLimits {
            reserve
            pricePercent
            raiseCash
            askAbout
            stopForBuilding
            buildUpTo {
              group
              level
            }
            groups {
              group
              ceiling
            }
            cells {
              cell
              ceiling
            }
            pickExit
            pickSeizure
          }
        }
      }
    }
  }
`)

export function Limits({ onChange }: LimitsProps): ReactNode {
  return useLimits(
    LIMITS,
    (empire) => onChange({ empire }),
    (limits) => (
      <PropertyLimits limits={limits}>
        <Check
          {...limits.pickExit}
          label={t('Choose my way out of subspace', 'Выбирать за меня выход из подпространства')}
        />
        <Check
          {...limits.pickSeizure}
          label={t('Choose what to seize from my neighbour', 'Выбирать за меня, что забрать у соседа')}
        />
        <BuildingLimits limits={limits} />
      </PropertyLimits>
    ),
  )
}
