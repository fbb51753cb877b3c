import type { ReactNode } from 'react'
import { SeatName } from '../../game/SeatName'
import type { BusinessmanStateFieldsFragment } from '../../generated/graphql'
import { money } from '../../language/format'
import { t } from '../../language/language'
import { Change } from '../parts/Change'
import { useSeats, useTitleState } from '../parts/useTitleState'
import { shortNames } from './colours'
import { quotesFor, worthOf } from './market'

export type CardForecast = BusinessmanStateFieldsFragment['forecasts'][number]

/** What a card would do to the prices, and to everyone's cash and shares. */
export function Forecast({
  forecast: { prices, payouts },
  seat,
}: {
  forecast: CardForecast
  seat: number
}): ReactNode {
  const state = useTitleState('BusinessmanState')
  const rivals = useSeats().filter(({ index, eliminated }) => index !== seat && !eliminated)
  return (
    <>
      <ul className="plain quotes" aria-label={t('Prices after the card', 'Курсы после карточки')}>
        {quotesFor(state, seat).map(({ colour, price }, index) => (
          <li key={colour} className={`quote ${colour}`}>
            <span className="share-name">{shortNames()[colour]}</span>{' '}
            <span className="figure">{money(prices[index] ?? price)}</span>{' '}
            <Change by={(prices[index] ?? price) - price} />
          </li>
        ))}
      </ul>
      <table className="ledger tight" aria-label={t('What the card brings', 'Что даст карточка')}>
        <thead>
          <tr>
            <td />
            <th className="number">{t('Cash', 'Наличные')}</th>
            <th className="number">{t('Shares’ value', 'Цена акций')}</th>
            <th className="number">{t('In all', 'Всего')}</th>
          </tr>
        </thead>
        <tbody>
          {[seat, ...rivals.map(({ index }) => index)].map((each) => {
            const quotes = quotesFor(state, each)
            const [cash, value] = [payouts[each] ?? 0, worthOf(quotes, prices) - worthOf(quotes)]
            return (
              <tr key={each}>
                <th scope="row">{each === seat ? <b>{t('Me', 'Я')}</b> : <SeatName seat={each} />}</th>
                {[cash, value, cash + value].map((sum, column) => (
                  <td key={column} className="number">
                    <Change by={sum} />
                  </td>
                ))}
              </tr>
            )
          })}
        </tbody>
      </table>
    </>
  )
}
