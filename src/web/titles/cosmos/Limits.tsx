import { discretions, habits } from '../../game/orders/choices'
import { PropertyLimits } from '../../game/orders/PropertyLimits'
import { defineLimits } from '../../game/orders/titleLimits'
import { graphql } from '../../generated'
import { t } from '../../language/language'
import { Select } from '../../ui/fields'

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

export const limits = defineLimits({
  query: LIMITS,
  asking: { bankPlanets: 'ASK', casino: 'ASK', insurance: 'ASK' },
  fields: (limits) => (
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
})
