import type { ReactNode } from 'react'
import { SeatName } from '../../game/SeatName'
import { useGameContext } from '../../game/context'
import type { BusinessStateFieldsFragment } from '../../generated/graphql'
import { t } from '../../language/language'
import { Panel } from '../../ui/Panel'
import { dollars, Figures, freeDeeds, roubles, stockFigures } from '../common'

export function Currencies({ state }: { state: BusinessStateFieldsFragment }): ReactNode {
  const { seats } = useGameContext()
  return (
    <Panel title={t('Currencies', 'Валюта')} colour="blue">
      <table className="ledger">
        <thead>
          <tr>
            <th>{t('Player', 'Игрок')}</th>
            <th className="number">{t('Roubles', 'Рубли')}</th>
            <th className="number">{t('Dollars', 'Доллары')}</th>
          </tr>
        </thead>
        <tbody>
          {seats.map(({ index, cash }) => (
            <tr key={index}>
              <th scope="row">
                <SeatName seat={index} />
              </th>
              <td className="number figure">{roubles(cash)}</td>
              <td className="number figure">{dollars(state.players[index]?.dollars ?? 0)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Figures figures={[freeDeeds(state.deeds), ...stockFigures(state.stock)]} />
    </Panel>
  )
}
