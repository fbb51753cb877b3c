import { type ReactNode, useEffect, useState } from 'react'
import useSWR from 'swr'
import { type ApiError, isTransient, request } from '../../api/request'
import { graphql } from '../../generated'
import { compact } from '../../language/format'
import { t } from '../../language/language'
import { Loaded } from '../../ui/Loaded'
import { useWidth } from '../../ui/useWidth'
import { colourOf, SeatName } from '../SeatName'
import { useGameContext } from '../context'

const WORTH = graphql(`
  query WorthHistory($id: ID!, $after: String) {
    game(id: $id) {
      netWorthHistory(first: 500, after: $after) {
        nodes {
          round
          netWorths
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
`)

const HEIGHT = 260
const MARGIN = { left: 58, right: 20, top: 14, bottom: 24 }

interface Point {
  round: number
  netWorths: number[]
}

async function readPoints(id: string, after: string | null = null): Promise<Point[]> {
  const { game } = await request(WORTH, { id, after })
  if (!game) return []
  const { nodes, pageInfo } = game.netWorthHistory
  return pageInfo.hasNextPage ? [...nodes, ...(await readPoints(id, pageInfo.endCursor))] : nodes
}

export function WorthChart(): ReactNode {
  const { game } = useGameContext()
  const query = useSWR<Point[], ApiError>(['net worth', game.id], () => readPoints(game.id), {
    shouldRetryOnError: isTransient,
    errorRetryInterval: 1_000,
  })
  const { mutate } = query
  const round = game.state?.round
  useEffect(() => void mutate(), [round, game.status, mutate])

  const now = { round: round ?? 0, netWorths: game.seats.map(({ netWorth }) => netWorth) }
  return (
    <Loaded query={query}>
      {(points) => <Chart points={[...points, ...(game.status === 'FINISHED' ? [] : [now])]} />}
    </Loaded>
  )
}

/** Round figures that span the values. */
function ticksFor(values: number[]): number[] {
  const [low, high] = [Math.min(0, ...values), Math.max(1, ...values)]
  const power = 10 ** Math.floor(Math.log10((high - low) / 5))
  const step = Math.max(1, ([1, 2, 5].find((each) => (high - low) / (each * power) <= 5) ?? 10) * power)
  const first = Math.floor(low / step)
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, place) => (first + place) * step)
}

/** The last point is the present, or the end. */
function Chart({ points }: { points: Point[] }): ReactNode {
  const { game, theme } = useGameContext()
  const [frame, width] = useWidth()
  const [pointed, setPointed] = useState<number | null>(null)
  const last = points.length - 1
  const ticks = ticksFor(points.flatMap(({ netWorths }) => netWorths))
  const [low, high] = [Math.min(...ticks), Math.max(...ticks)]
  const stride = (width - MARGIN.left - MARGIN.right) / Math.max(1, last)
  const x = (place: number): number => MARGIN.left + place * stride
  const y = (worth = 0): number =>
    MARGIN.top + ((high - worth) / (high - low)) * (HEIGHT - MARGIN.top - MARGIN.bottom)
  const shown = Math.max(0, Math.min(pointed ?? last, last))

  return (
    <>
      <h3>
        {t('Net worth', 'Капитал')}{' '}
        {shown < last &&
          t(`as round ${points[shown]?.round ?? 0} began`, `в начале раунда ${points[shown]?.round ?? 0}`)}
      </h3>
      <div ref={frame}>
        <svg
          className="worth-chart"
          height={HEIGHT}
          role="img"
          aria-label={t('Net worth by round', 'Капитал по раундам')}
          onPointerMove={({ clientX, currentTarget }) =>
            setPointed(
              Math.round((clientX - currentTarget.getBoundingClientRect().left - MARGIN.left) / stride),
            )
          }
          onPointerLeave={() => setPointed(null)}
        >
          {ticks.map((tick) => (
            <g key={tick}>
              <line x1={x(0)} x2={x(last)} y1={y(tick)} y2={y(tick)} />
              <text x={x(0) - 6} y={y(tick) + 4} textAnchor="end">
                {compact(tick)}
              </text>
            </g>
          ))}
          {points.map(
            ({ round }, place) =>
              place < last &&
              place % Math.ceil(48 / Math.max(stride, 0.01)) === 0 && (
                <text key={place} x={x(place)} y={HEIGHT - 6} textAnchor="middle">
                  {round}
                </text>
              ),
          )}
          {game.seats.map(({ index }) => (
            <g key={index} color={colourOf(index)}>
              <polyline
                points={points.map(({ netWorths }, place) => `${x(place)},${y(netWorths[index])}`).join(' ')}
              />
              <circle cx={x(shown)} cy={y(points[shown]?.netWorths[index])} r={8} />
              <text
                className="on-dot"
                x={x(shown)}
                y={y(points[shown]?.netWorths[index]) + 4}
                textAnchor="middle"
              >
                {index + 1}
              </text>
            </g>
          ))}
        </svg>
      </div>
      <ul className="plain columns">
        {game.seats.map(({ index }) => (
          <li key={index} className="player-line">
            <SeatName seat={index} />
            <span className="figure">{theme.money(points[shown]?.netWorths[index] ?? 0)}</span>
          </li>
        ))}
      </ul>
    </>
  )
}
