import { type ReactNode, useState } from 'react'
import { ActionControl } from '../../game/decision/ActionControl'
import { Answers } from '../../game/decision/Answers'
import type { ActionFragment } from '../../generated/graphql'
import { t } from '../../language/language'
import { dollars, roubles } from '../common'
import { amountIn } from '../../ui/amount'
import { AmountForm } from '../parts/AmountForm'
import { useCash, useSeats, useTitleState } from '../parts/useTitleState'
import type { QuestionProps } from '../theme'
import './conversion.css'

const isConversion = ({ kind }: ActionFragment): boolean => kind === 'buyDollars' || kind === 'sellDollars'

/** Roubles for dollars or dollars for roubles, at the Currency Exchange or in debt. */
export function Conversion({ decision }: QuestionProps): ReactNode {
  const { seat, actions, kind, sum, details } = decision
  const cash = useCash(seat)
  const held = useTitleState('BusinessState').players[seat]?.dollars ?? 0
  const ways = actions.filter(isConversion)
  const isDebt = kind === 'debt'
  // A debt's sum is the debt, so there the rate is read from what the dollars are worth.
  const worth = useSeats()[seat]?.holdings.find(({ key }) => key === 'dollars')?.value ?? 0
  const rate = isDebt ? worth / held : (sum ?? 0)
  const lacking = details.find(({ key }) => key === 'shortfall')?.amount ?? 0

  const [way, setWay] = useState(ways[0]?.kind)
  const [typed, setTyped] = useState<string>()
  const action = ways.find((each) => each.kind === way)
  const others = <Answers actions={actions.filter((each) => !isConversion(each))} />
  if (!action?.amount) return others

  const decline = actions.find((each) => each.kind === 'decline')
  const isBuying = action.kind === 'buyDollars'
  const shown = typed ?? String(Math.min(action.amount.max, isDebt ? Math.ceil(lacking / rate) : 100))
  const bought = (amountIn(shown, action.amount) ?? 0) * (isBuying ? 1 : -1)
  return (
    <div className="title-question long">
      {isDebt && others}
      {ways.length > 1 && (
        <div className="ways" role="radiogroup" aria-label={t('Conversion', 'Обмен')}>
          {ways.map((each) => (
            <label key={each.kind}>
              <input type="radio" name="way" checked={each === action} onChange={() => setWay(each.kind)} />
              {each.kind === 'buyDollars' ? t('Buy $', 'Купить $') : t('Sell $', 'Продать $')}
            </label>
          ))}
        </div>
      )}
      <div className="actions">
        <AmountForm
          action={action}
          range={action.amount}
          label={t('Dollars', 'Доллары')}
          typed={shown}
          onType={setTyped}
          main={!isDebt}
          caption={(amount) =>
            `${isBuying ? t('Buy', 'Купить') : t('Sell', 'Продать')} ${dollars(amount)} ${t('for', 'за')} ${roubles(amount * rate)}`
          }
        />
      </div>
      <p className="afterwards">
        {t('You will have', 'У вас будет')} <b className="figure">{roubles(cash - bought * rate)}</b>{' '}
        {t('and', 'и')} <b className="figure">{dollars(held + bought)}</b>
      </p>
      {decline && <ActionControl action={decline} />}
    </div>
  )
}
