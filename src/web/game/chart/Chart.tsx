import { type KeyboardEvent, type PointerEvent, type ReactNode, useState } from 'react'
import { t } from '../../language/language'
import { useWidth } from '../../ui/useWidth'
import { useGameContext } from '../context'
import { colourOf, SeatName } from '../SeatName'
import './chart.css'

const HEIGHT = 240
const MARGIN = { left: 58, right: 20, top: 14, bottom: 24 }

const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -10,
  PageUp: 10,
  Home: -Infinity,
  End: Infinity,
}

export interface Point {
  round: number
  /** By seat. */
  values: number[]
}

/** What a chart shows, and how its values are written. */
export interface Measure {
  name: string
  label: string
  format: (value: number) => string
  formatTick: (value: number) => string
}

/** Round figures that span the values. */
function ticksFor(values: number[]): number[] {
  const [low, high] = [Math.min(0, ...values), Math.max(1, ...values)]
  const power = 10 ** Math.floor(Math.log10((high - low) / 5))
  const step = Math.max(1, ([1, 2, 5].find((each) => (high - low) / (each * power) <= 5) ?? 10) * power)
  const first = Math.floor(low / step)
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, place) => (first + place) * step)
}

/** The last point is the present, or the end. A finger, the mouse or the keys choose another. */
export function Chart({ points, measure }: { points: Point[]; measure: Measure }): ReactNode {
  const { game } = useGameContext()
  const [frame, width] = useWidth()
  const [chosen, setChosen] = useState<number | null>(null)
  const last = points.length - 1
  const ticks = ticksFor(points.flatMap(({ values }) => values))
  const [low, high] = [Math.min(...ticks), Math.max(...ticks)]
  const stride = Math.max(1, width - MARGIN.left - MARGIN.right) / Math.max(1, last)
  const x = (place: number): number => MARGIN.left + place * stride
  const y = (value = 0): number =>
    MARGIN.top + ((high - value) / (high - low)) * (HEIGHT - MARGIN.top - MARGIN.bottom)
  const shown = chosen ?? last
  const valueOf = (seat: number): number => points[shown]?.values[seat] ?? 0
  const ranked = game.seats.toSorted((one, other) => valueOf(other.index) - valueOf(one.index))
  const choose = (place: number): void => setChosen(place < last ? Math.max(0, place) : null)

  function moment(): string {
    const round = points[shown]?.round ?? 0
    if (shown < last) return t(`as round ${round} began`, `в начале раунда ${round}`)
    return game.status === 'ACTIVE' ? t('now', 'сейчас') : t('at the end', 'в конце игры')
  }

  function point({ clientX, currentTarget }: PointerEvent): void {
    choose(Math.round((clientX - currentTarget.getBoundingClientRect().left - MARGIN.left) / stride))
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key]
    if (!step || event.altKey) return
    event.preventDefault()
    choose(shown + step)
  }

  return (
    <>
      <h3>
        {measure.name} {moment()}
      </h3>
      <div
        ref={frame}
        role="slider"
        tabIndex={0}
        aria-label={measure.label}
        aria-valuemin={0}
        aria-valuemax={last}
        aria-valuenow={shown}
        aria-valuetext={`${moment()}: ${ranked.map(({ index, name }) => `${name} ${measure.format(valueOf(index))}`).join('; ')}`}
        onKeyDown={onKeyDown}
        onPointerDown={point}
        onPointerMove={point}
        // A finger leaves as soon as it is lifted.
        onPointerLeave={({ pointerType }) => pointerType === 'mouse' && choose(last)}
      >
        <svg className="worth-chart" height={HEIGHT} aria-hidden>
          {ticks.map((tick) => (
            <g key={tick}>
              <line x1={x(0)} x2={x(last)} y1={y(tick)} y2={y(tick)} />
              <text x={x(0) - 10} y={y(tick) + 4} textAnchor="end">
                {measure.formatTick(tick)}
              </text>
            </g>
          ))}
          {points.map(
            ({ round }, place) =>
              place < last &&
              place % Math.ceil(48 / stride) === 0 && (
                <text key={place} x={x(place)} y={HEIGHT - 6} textAnchor="middle">
                  {round}
                </text>
              ),
          )}
          <line className="chosen" x1={x(shown)} x2={x(shown)} y1={y(high)} y2={y(low)} />
          {game.seats.map(({ index }) => (
            <g key={index} color={colourOf(index)}>
              <polyline
                points={points.map(({ values }, place) => `${x(place)},${y(values[index])}`).join(' ')}
              />
              <circle cx={x(shown)} cy={y(valueOf(index))} r={8} />
              <text className="on-dot" x={x(shown)} y={y(valueOf(index)) + 4} textAnchor="middle">
                {index + 1}
              </text>
            </g>
          ))}
        </svg>
      </div>
      <table className="ledger worth-legend">
        <tbody>
          {ranked.map(({ index }) => (
            <tr key={index}>
              <th scope="row">
                <SeatName seat={index} />
              </th>
              <td className="number figure">{measure.format(valueOf(index))}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  )
}
