import type { ReactNode } from 'react'
import type { LoggedMoveFragment } from '../../generated/graphql'
import { t } from '../../language/language'
import { colourOf, SeatName } from '../SeatName'
import { useGameContext } from '../context'

/** Which of a three-by-three grid's spots each face has. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]]

/** The last dice and the last card among some moves. */
export function LastRoll({ moves }: { moves: LoggedMoveFragment[] }): ReactNode {
  const { game, staticData, cardText } = useGameContext()
  const events = moves.flatMap((move) => move.events.map((event) => ({ ...event, seq: move.seq })))
  const rolled = events.findLast((event) => event.__typename === 'RolledEvent')
  const drawn = events.findLast(
    (event) => event.__typename === 'CardDrawnEvent' || event.__typename === 'CardTurnedUpEvent',
  )
  if (!rolled && !drawn) return null

  return (
    <div className="last-throw">
      {rolled && (
        <div
          key={rolled.seq}
          className="dice"
          role="img"
          aria-label={`${t('Dice', 'Кубики')}: ${rolled.dice.join(', ')}. ${game.seats[rolled.seat]?.name ?? ''}`}
        >
          {rolled.dice.map((face, place) => (
            <svg key={place} viewBox="0 0 40 40">
              <rect x={1} y={1} width={38} height={38} rx={7} fill={colourOf(rolled.seat)} />
              {PIPS[face - 1]?.map((spot) => (
                <circle
                  key={spot}
                  className="fill-card"
                  cx={10 + (spot % 3) * 10}
                  cy={10 + Math.floor(spot / 3) * 10}
                  r={3.7}
                />
              ))}
            </svg>
          ))}
        </div>
      )}
      {drawn && (
        <p className="drawn-card">
          <strong>
            {staticData.decks.find(({ id }) => id === drawn.deck)?.name} <SeatName seat={drawn.seat} />
          </strong>
          {cardText(drawn.card)}
        </p>
      )}
    </div>
  )
}
