import type { ReactNode } from 'react'
import { t } from '../../language/language'
import { Loaded } from '../../ui/Loaded'
import { Panel } from '../../ui/Panel'
import { ChanceChart } from '../chart/ChanceChart'
import { useGameContext } from '../context'
import type { History } from '../history/useHistory'
import { colourOf, SeatName } from '../SeatName'
import { useReview } from './useReview'
import './review.css'

interface Moment {
  seq: number
  round: number
  seat: number
  text: string
}

/** How a finished game was won: its turning points, and each player's luck and costliest choices. */
export function Review({ history }: { history: History }): ReactNode {
  const { mySeat } = useGameContext().game
  return (
    <Panel title={t('Review', 'Разбор партии')}>
      <Loaded query={useReview()}>
        {({ game }) => {
          if (!game?.review) return <p role="status">{t('The review is being made…', 'Разбор готовится…')}</p>
          const { turningPoints, seats } = game.review
          const mineFirst = seats.toSorted(
            (one, other) => Number(other.seat === mySeat) - Number(one.seat === mySeat),
          )
          return (
            <>
              <ChanceChart />
              {turningPoints.length > 0 && <h3>{t('Turning points', 'Переломные моменты')}</h3>}
              <Moments moments={turningPoints} history={history} />
              <h3>{t('Luck and choices', 'Удача и решения')}</h3>
              <Causes seats={seats} />
              <h3>{t('Costliest choices', 'Самые дорогие решения')}</h3>
              {mineFirst.map(({ seat, costliestChoices }) => (
                <details key={seat} open={seat === mySeat}>
                  <summary>
                    <SeatName seat={seat} plain /> ({costliestChoices.length})
                  </summary>
                  {costliestChoices.length === 0 && (
                    <p>{t('The expert finds nothing costly.', 'Серьёзных потерь эксперт не нашёл.')}</p>
                  )}
                  <Moments
                    moments={costliestChoices.map((choice) => ({ ...choice, seat }))}
                    history={history}
                  />
                </details>
              ))}
              <p className="faint">
                {t(
                  'The chances are estimates, fitted to games between bots and not people.',
                  'Шансы — это оценка. Она выверена на партиях ботов, а не людей.',
                )}
              </p>
            </>
          )
        }}
      </Loaded>
    </Panel>
  )
}

function Moments({ moments, history }: { moments: Moment[]; history: History }): ReactNode {
  function show(seq: number): void {
    history.goTo(seq)
    scrollTo({ top: 0 })
  }

  return (
    <ol className="plain moves">
      {moments.map(({ seq, round, seat, text }) => (
        <li key={seq} style={{ borderColor: colourOf(seat) }}>
          <span>
            <strong>{t(`Round ${round}.`, `Раунд ${round}.`)}</strong> {text}{' '}
            <button className="link" onClick={() => show(seq)}>
              {t('Show on the board', 'Показать на поле')}
            </button>
          </span>
        </li>
      ))}
    </ol>
  )
}

function Causes({ seats }: { seats: Record<'seat' | 'luck' | 'choices' | 'rivals', number>[] }): ReactNode {
  return (
    <>
      <p className="faint">
        {t(
          "By how many points each of these moved a player's chance, from the first roll to the result.",
          'На сколько пунктов каждая причина сдвинула шансы игрока, от первого броска до итога.',
        )}
      </p>
      <table className="ledger review-causes">
        <thead>
          <tr>
            <th scope="col">{t('Player', 'Игрок')}</th>
            <th scope="col" className="number">
              {t('Dice and cards', 'Кубики и карты')}
            </th>
            <th scope="col" className="number">
              {t('Own choices', 'Свои решения')}
            </th>
            <th scope="col" className="number">
              {t("Rivals' choices", 'Чужие решения')}
            </th>
          </tr>
        </thead>
        <tbody>
          {seats.map(({ seat, luck, choices, rivals }) => (
            <tr key={seat}>
              <th scope="row">
                <SeatName seat={seat} />
              </th>
              {[luck, choices, rivals].map((share, column) => (
                <td key={column} className="number figure">
                  {signed(Math.round(share * 100))}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  )
}

function signed(points: number): string {
  return points < 0 ? `−${-points}` : points > 0 ? `+${points}` : '0'
}
