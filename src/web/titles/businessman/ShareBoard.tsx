import type { ReactNode } from 'react'
import { SeatName } from '../../game/SeatName'
import { useGameContext } from '../../game/context'
import type { BusinessmanStateFieldsFragment } from '../../generated/graphql'
import { money } from '../../language/format'
import { t } from '../../language/language'
import { Panel } from '../../ui/Panel'
import { Figures, stockFigures } from '../common'
import { shortNames } from './colours'
import { HandList } from './Hand'
import { quotesFor, worthOf } from './market'
import { Roulette } from './Roulette'
import './shares.css'

const TOP_PRICE = 25

export function ShareBoard({ state }: { state: BusinessmanStateFieldsFragment }): ReactNode {
  const { market, players, stock, roulette } = state
  const { game, seats } = useGameContext()
  const hand = game.mySeat === null ? null : players[game.mySeat]?.hand

  return (
    <Panel title={t('The share board', 'Биржевое табло')} colour="blue">
      <table className="ledger tight">
        <thead>
          <tr>
            <td />
            {market.map(({ colour, points }) => (
              <th key={colour} className={`number ${colour.toLowerCase()} share-column`}>
                <span className="price-bar">
                  <span style={{ height: `${(points / TOP_PRICE) * 100}%` }} />
                </span>
                {shortNames()[colour.toLowerCase()]}
              </th>
            ))}
            <th className="number share-column">{t('Worth', 'На сумму')}</th>
          </tr>
        </thead>
        <tbody>
          <Line name={t('Price', 'Курс')} figures={market.map(({ price }) => price)} />
          {seats.map(({ index }) => {
            const quotes = quotesFor(state, index)
            const figures = quotes.map(({ held }) => held)
            return (
              <Line key={index} name={<SeatName seat={index} />} figures={figures} total={worthOf(quotes)} />
            )
          })}
          <Line name={t('In the bank', 'В банке')} figures={market.map(({ inBank }) => inBank)} />
        </tbody>
      </table>
      {hand && hand.length > 0 && (
        <>
          <h3>{t('My hand', 'Мои карточки')}</h3>
          <HandList hand={hand} />
        </>
      )}
      <details>
        <summary>{t('The roulette wheel', 'Колесо рулетки')}</summary>
        <Roulette at={roulette?.sector} />
      </details>
      <Figures figures={stockFigures(stock)} />
    </Panel>
  )
}

function Line({ name, figures, total }: { name: ReactNode; figures: number[]; total?: number }): ReactNode {
  return (
    <tr>
      <th scope="row">{name}</th>
      {[...figures, total].map((figure, column) => (
        <td key={column} className="number figure">
          {figure !== undefined && money(figure)}
        </td>
      ))}
    </tr>
  )
}
