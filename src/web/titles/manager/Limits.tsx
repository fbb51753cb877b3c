import { BuildingLimits } from '../../game/orders/BuildingLimits'
import { ask } from '../../game/orders/choices'
import { PropertyLimits } from '../../game/orders/PropertyLimits'
import { defineLimits } from '../../game/orders/titleLimits'
import { graphql } from '../../generated'
import { t } from '../../language/language'
import { Select } from '../../ui/fields'

const LIMITS = graphql(`
  query MyManagerLimits($id: ID!) {
    game(id: $id) {
      myOrders {
        limits {
          ... on ManagerLimits {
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
            leaveExchange
          }
        }
      }
    }
  }
`)

export const limits = defineLimits({
  query: LIMITS,
  asking: { leaveExchange: 'ASK' },
  fields: (limits) => (
    <PropertyLimits limits={limits}>
      <Select
        {...limits.leaveExchange}
        label={t('When I am held at the Exchange', 'Когда меня задержали на Бирже')}
        options={[
          ['ALWAYS', t('Leave at once, by card or fee', 'Сразу выходить: по карточке или за плату')],
          ['NEVER', t('Try for a double', 'Пытаться выбросить дубль')],
          ask(),
        ]}
      />
      <BuildingLimits limits={limits} />
    </PropertyLimits>
  ),
})
