import { BuildingLimits } from '../../game/orders/BuildingLimits'
import { discretions, habits } from '../../game/orders/choices'
import { PropertyLimits } from '../../game/orders/PropertyLimits'
import { defineLimits } from '../../game/orders/titleLimits'
import { graphql } from '../../generated'
import { t } from '../../language/language'
import { NumberField, Select } from '../../ui/fields'

const LIMITS = graphql(`
  query MyBusinessLimits($id: ID!) {
    game(id: $id) {
      myOrders {
        limits {
          ... on BusinessLimits {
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
            currencyExchange
            dollars
            insurance
          }
        }
      }
    }
  }
`)

export const limits = defineLimits({
  query: LIMITS,
  asking: { insurance: 'ASK', currencyExchange: 'ASK' },
  fields: (limits) => (
    <PropertyLimits limits={limits}>
      <Select
        {...limits.insurance}
        label={t('Insure after passing the Insurance Company', 'Страховаться, пройдя Страховое общество')}
        options={habits()}
      />
      <Select
        {...limits.currencyExchange}
        label={t('Change money at the Currency Exchange', 'Менять деньги на Валютной бирже')}
        options={discretions()}
      />
      <NumberField
        {...limits.dollars}
        label={t('Dollars to hold', 'Сколько держать долларов')}
        placeholder={t('Enough for my next enterprise', 'На следующее предприятие')}
      />
      <BuildingLimits limits={limits} />
    </PropertyLimits>
  ),
})
