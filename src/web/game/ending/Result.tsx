import type { ReactNode } from 'react'
import { useLocation } from 'wouter'
import { request } from '../../api/request'
import { useTask } from '../../api/useTask'
import { graphql } from '../../generated'
import { t } from '../../language/language'
import { Panel } from '../../ui/Panel'
import { Problem } from '../../ui/Problem'
import { SeatName } from '../SeatName'
import { useGameContext } from '../context'
import { DiceCheck } from './DiceCheck'

const REMATCH = graphql(`
  mutation Rematch($gameId: ID!) {
    rematch(input: { gameId: $gameId }) {
      id
    }
  }
`)

const endings = (): Record<string, string> => ({
  lastSurvivor: t('Only one player is left.', 'Остался один игрок.'),
  timeUp: t('The last circle is played.', 'Сыгран последний круг.'),
  roundCap: t('The game has reached its limit of rounds.', 'Игра дошла до предельного числа раундов.'),
  victory: t('The goal is reached.', 'Цель достигнута.'),
  deserted: t('Everyone has stopped playing.', 'Все перестали играть.'),
  operator: t('The operator has ended the game.', 'Игру завершил оператор.'),
})

export function Result(): ReactNode {
  const { game, theme } = useGameContext()
  const {
    id: gameId,
    fairness: { seed, ...fairness },
  } = game
  const task = useTask()
  const [, navigate] = useLocation()
  const ranked = game.seats
    .filter(({ place }) => place !== null)
    .sort((one, other) => (one.place ?? 0) - (other.place ?? 0))
  const rematch = async (): Promise<void> =>
    navigate(`/games/${(await request(REMATCH, { gameId })).rematch.id}`)

  return (
    <Panel title={t('Game over', 'Игра окончена')} colour="red">
      <p>{endings()[game.ending ?? '']}</p>
      {ranked.length > 0 && (
        <table className="ledger ranking" aria-label={t('Ranking', 'Итоги')}>
          <tbody>
            {ranked.map(({ index, place, netWorth }) => (
              <tr key={index} aria-current={place === 1}>
                <td className="figure">{place}</td>
                <th scope="row">
                  <SeatName seat={index} />
                </th>
                <td className="number figure">{theme.money(netWorth)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {game.mySeat !== null && (
        <button className="button primary" onClick={() => task.run(rematch)}>
          {game.rematchId ? t('Go to the rematch', 'Перейти к реваншу') : t('Rematch', 'Реванш')}
        </button>
      )}
      <Problem error={task.error} />
      {seed && <DiceCheck gameId={gameId} fairness={{ ...fairness, seed }} />}
    </Panel>
  )
}
