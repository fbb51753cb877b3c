import { memo, type ReactNode, useEffectEvent, useLayoutEffect, useMemo, useRef } from 'react'
import { colourOf } from '../SeatName'
import { distance, inset, nearestIn, type Point, type Place } from './geometry'
import { hopsThrough, prefersStillness } from './motion'
import type { Routes } from './plan'
import { RollLabels } from './RollLabels'
import { walkedRoute } from './routes'
import { type Floor, type Spot, spotsOf, standAt } from './standing'
import { useBoardView } from './view'

/** The reader's own token is a star, and so many times as large as the others. */
const OWN_SCALE = 1.55
const STAR = Array.from({ length: 10 }, (_, point) => {
  const [angle, reach] = [(point * Math.PI) / 5, point % 2 ? 0.58 : 1]
  return `${Math.sin(angle) * reach},${-Math.cos(angle) * reach}`
}).join(' ')

interface Props {
  floor: Floor
  routes: Routes
  radius: number
}

export const Tokens = memo(function Tokens({ floor, routes, radius }: Props): ReactNode {
  const { mySeat, options, seats, walk } = useBoardView()
  const tokens = useMemo(() => {
    const playing = seats
      .filter(({ eliminated }) => !eliminated)
      .sort((one, other) => Number(other.index === mySeat) - Number(one.index === mySeat))
      .map(({ index, position }) => ({
        seat: index,
        cell: position,
        radius: index === mySeat ? radius * OWN_SCALE : radius,
      }))
    const spots = spotsOf(floor, playing)
    // The reader's token chooses its spot first, and is drawn last.
    return playing.map((token, turn) => ({ ...token, spot: spots[turn] })).reverse()
  }, [seats, mySeat, floor, radius])

  const passed = walk ? walkedRoute(routes, options, walk).slice(0, -1) : []
  return (
    <>
      <RollLabels floor={floor} taken={tokens.flatMap(({ spot }) => spot ?? [])} size={radius * 1.5} />
      {tokens.map(({ seat, cell, spot }) => {
        const place = floor.places[cell]
        return (
          seat !== walk?.seat && spot && place && <Tail key={seat} seat={seat} spot={spot} place={place} />
        )
      })}
      {tokens.map(
        ({ seat, spot }) =>
          spot && (
            <Token
              key={seat}
              seat={seat}
              spot={spot}
              via={passed.map((cell) => standAt(floor, cell, radius))}
            />
          ),
      )}
    </>
  )
})

/** Points from a token to its cell, which a corner or a crowd would leave in doubt. */
function Tail({ seat, spot, place }: { seat: number; spot: Spot; place: Place }): ReactNode {
  const edge = nearestIn(place, spot)
  const tip = nearestIn(inset(place, edge.x !== spot.x && edge.y !== spot.y ? 14 : 5), spot)
  const length = distance(spot, tip)
  if (length < spot.radius * 0.6) return null
  const [across, down] = [((tip.y - spot.y) / length) * 13, ((spot.x - tip.x) / length) * 13]
  const points = [tip.x, tip.y, spot.x + across, spot.y + down, spot.x - across, spot.y - down].join(' ')
  return <polygon key={points} className="pawn-tail" points={points} fill={colourOf(seat)} />
}

function Token({ seat, spot, via }: { seat: number; spot: Spot; via: Point[] }): ReactNode {
  const { mySeat, activeSeat, walk } = useBoardView()
  const element = useRef<SVGGElement>(null)
  const left = useRef<Point>(spot)
  const { from, to, ms = 0 } = walk?.seat === seat ? walk : {}

  const setOff = useEffectEvent(() => element.current?.animate(hopsThrough([left.current, ...via, spot]), ms))
  useLayoutEffect(() => {
    if (ms === 0 || prefersStillness()) return undefined
    const animation = setOff()
    return () => animation?.cancel()
  }, [from, to, ms])
  useLayoutEffect(() => {
    left.current = spot
  })

  const isOwn = seat === mySeat
  const classes = ['pawn', isOwn && 'own', seat === activeSeat && 'active', from !== undefined && 'walking']
  return (
    <g
      ref={element}
      className={classes.filter(Boolean).join(' ')}
      style={{ translate: `${spot.x}px ${spot.y}px` }}
    >
      <g transform={`scale(${spot.radius})`}>
        {isOwn ? (
          <polygon className="rim" points={STAR} transform="scale(0.94)" />
        ) : (
          <circle className="rim" r={0.94} />
        )}
        {isOwn ? (
          <polygon points={STAR} transform="scale(0.76)" fill={colourOf(seat)} />
        ) : (
          <circle r={0.76} fill={colourOf(seat)} />
        )}
      </g>
      <text className="on-seat" fontSize={spot.radius * (isOwn ? 0.85 : 1.35)}>
        {seat + 1}
      </text>
    </g>
  )
}
