import type { ReactNode } from 'react'
import { discretions, habits } from '../../game/orders/choices'
import { PropertyLimits } from '../../game/orders/PropertyLimits'
import { useLimits } from '../../game/orders/useLimits'
import { graphql } from '../../generated'
import { t } from '../../language/language'
import { Select } from '../../ui/fields'
import type { LimitsProps } from '../theme'

const LIMITS = graphql(`
  query MyCosmosLimits($id: ID!) {
    game(id: $id) {
      myOrders {
        limits {
          ... on CosmosLimits {
            reserve
            pricePercent
            raiseCash
            askAbout
            groups {
              group
              ceiling
            }
            cells {
              cell
              ceiling
            }
            bankPlanets
            casino
            insurance
          }
        }
      }
    }
  }
`)

export function Limits({ onChange }: LimitsProps): ReactNode {
  return useLimits(
    LIMITS,
    (cosmos) => onChange({ cosmos }),
    (limits) => (
      <PropertyLimits limits={limits}>
        <Select
          {...limits.bankPlanets}
          label={t('Buy the bank’s planets at its markup', 'Выкупать планеты банка с наценкой')}
          options={habits()}
        />
        <Select
          {...limits.casino}
          label={t('Take the Casino’s second roll', 'Бросать в Казино второй раз')}
          options={habits()}
        />
        <Select
          {...limits.insurance}
          label={t('Buy insurance', 'Покупать страховку')}
          options={[
            ['FULL', t('Full cover', 'Полную')],
            ['HALF', t('Half cover', 'Половинную')],
            ...discretions(),
          ]}
        />
      </PropertyLimits>
    ),
  )
}
