import type { ReactNode } from 'react'
import { SeatName } from '../../game/SeatName'
import { useGameContext } from '../../game/context'
import type { BusinessmanColour, BusinessmanStateFieldsFragment } from '../../generated/graphql'
import { money } from '../../language/format'
import { t } from '../../language/language'
import { Panel } from '../../ui/Panel'
import { Figures, stockFigures } from '../common'
import './shares.css'

const TOP_PRICE = 25

interface Props {
  state: BusinessmanStateFieldsFragment
  children: ReactNode
}

export function ShareBoard({ state: { market, players, stock }, children }: Props): ReactNode {
  const { game, seats, cardText } = useGameContext()
  const hand = game.mySeat === null ? null : players[game.mySeat]?.hand
  const names: Record<BusinessmanColour, string> = {
    YELLOW: t('Yellow', 'Жёлт.'),
    RED: t('Red', 'Красн.'),
    TURQUOISE: t('Turq.', 'Бирюз.'),
    WHITE: t('White', 'Бел.'),
  }

  return (
    <Panel title={t('The share board', 'Биржевое табло')} colour="blue">
      <table className="ledger shares">
        <thead>
          <tr>
            <td />
            {market.map(({ colour, points }) => (
              <th key={colour} className="number">
                <span className="quote">
                  <span className={colour} style={{ height: `${(points / TOP_PRICE) * 100}%` }} />
                </span>
                {names[colour]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <Line name={t('Price', 'Курс')} figures={market.map(({ price }) => price)} />
          {seats.map(({ index }) => (
            <Line
              key={index}
              name={<SeatName seat={index} />}
              figures={market.map(({ colour }) => players[index]?.shares[lower(colour)] ?? 0)}
            />
          ))}
          <Line name={t('In the bank', 'В банке')} figures={market.map(({ inBank }) => inBank)} />
        </tbody>
      </table>
      {hand && hand.length > 0 && (
        <>
          <h3>{t('My hand', 'Мои карточки')}</h3>
          <ul className="plain hand">
            {hand.map((card, place) => (
              <li key={place} className={/\.([a-z]+)/.exec(card)?.[1]?.toUpperCase()}>
                {cardText(card)}
              </li>
            ))}
          </ul>
        </>
      )}
      {children}
      <Figures figures={stockFigures(stock)} />
    </Panel>
  )
}

function lower(colour: BusinessmanColour): Lowercase<BusinessmanColour> {
  return colour.toLowerCase() as Lowercase<BusinessmanColour>
}

function Line({ name, figures }: { name: ReactNode; figures: number[] }): ReactNode {
  return (
    <tr>
      <th scope="row">{name}</th>
      {figures.map((figure, column) => (
        <td key={column} className="number figure">
          {money(figure)}
        </td>
      ))}
    </tr>
  )
}
