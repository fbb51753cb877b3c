import { BuildingLimits } from '../../game/orders/BuildingLimits'
import { Amount, ask, discretions } from '../../game/orders/choices'
import { PropertyLimits } from '../../game/orders/PropertyLimits'
import { defineLimits } from '../../game/orders/titleLimits'
import { graphql } from '../../generated'
import { t } from '../../language/language'
import { Check, Select } from '../../ui/fields'

const LIMITS = graphql(`
  query MyBusinessmanLimits($id: ID!) {
    game(id: $id) {
      myOrders {
        limits {
          ... on BusinessmanLimits {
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
            exchange
            buySharesAt
            sellSharesAt
            pickColours
            crossings
            roulette
          }
        }
      }
    }
  }
`)

export const limits = defineLimits({
  query: LIMITS,
  asking: { exchange: 'ASK', crossings: 'ASK', roulette: 'ASK', pickColours: false },
  fields: (limits) => (
    <PropertyLimits limits={limits}>
      <Select
        {...limits.exchange}
        label={t('Play the exchange', 'Играть на бирже')}
        options={discretions()}
      />
      <div className="columns">
        <Amount
          {...limits.buySharesAt}
          label={t('Buy shares that cost at most', 'Покупать акции не дороже')}
        />
        <Amount
          {...limits.sellSharesAt}
          label={t('Sell shares that cost at least', 'Продавать акции не дешевле')}
        />
      </div>
      <Select
        {...limits.crossings}
        label={t('At the border', 'На границе')}
        options={[
          ['AUTO', t('Cross when it pays', 'Переходить, когда выгодно')],
          ['HOME', t('Make for home', 'Стремиться домой')],
          ['ABROAD', t('Make for abroad', 'Стремиться за границу')],
          ask(),
        ]}
      />
      <Select {...limits.roulette} label={t('Play roulette', 'Играть в рулетку')} options={discretions()} />
      <Check
        {...limits.pickColours}
        label={t('Choose colours of shares for me', 'Выбирать цвет акций за меня')}
      />
      <BuildingLimits limits={limits} />
    </PropertyLimits>
  ),
})
