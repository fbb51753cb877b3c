import { BuildingLimits } from '../../game/orders/BuildingLimits'
import { PropertyLimits } from '../../game/orders/PropertyLimits'
import { defineLimits } from '../../game/orders/titleLimits'
import { graphql } from '../../generated'
import { t } from '../../language/language'
import { Check } from '../../ui/fields'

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

export const limits = defineLimits({
  query: LIMITS,
  asking: { pickExit: false, pickSeizure: false },
  skipNote: () =>
    t(
      'If declining could cost you a fine, you are asked instead.',
      'Если за отказ грозит штраф, вас всё же спросят.',
    ),
  fields: (limits) => (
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
})
