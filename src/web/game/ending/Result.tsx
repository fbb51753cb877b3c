import type { ReactNode } from 'react'
import { t } from '../../language/language'
import { Panel } from '../../ui/Panel'
import { SeatName } from '../SeatName'
import { useGameContext } from '../context'
import { DiceCheck } from './DiceCheck'
import { SeatRating, WhyUnrated } from './rating'

/** The final ranking, and the check of the dice. */
export function Result(): ReactNode {
  const { game, theme } = useGameContext()
  const {
    id: gameId,
    fairness: { seed, ...fairness },
  } = game
  const ranked = game.seats
    .filter(({ place }) => place !== null)
    .sort((one, other) => (one.place ?? 0) - (other.place ?? 0))

  return (
    <Panel title={t('Result', 'Результат')}>
      {ranked.length > 0 && (
        <table className="ledger ranking" aria-label={t('Ranking', 'Итоги')}>
          <tbody>
            {ranked.map(({ index, place, netWorth }) => (
              <tr key={index} aria-current={place === 1}>
                <td className="figure">{place}</td>
                <th scope="row">
                  <SeatName seat={index} />
                  <div>
                    <small>
                      <SeatRating seat={index} />
                    </small>
                  </div>
                </th>
                <td className="number figure">{theme.money(netWorth)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <WhyUnrated />
      {seed && <DiceCheck gameId={gameId} fairness={{ ...fairness, seed }} />}
    </Panel>
  )
}
