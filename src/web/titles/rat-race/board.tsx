import type { ReactNode } from 'react'
import { middleOf, scaled } from '../../game/board/geometry'
import type { BoardPlan } from '../../game/board/plan'
import { Sign, Way } from '../../game/board/Signs'
import { useBoardView } from '../../game/board/view'
import { t } from '../../language/language'
import { routes } from './routes'

/** Each ring has a ground of its own colour, and is named several times, since a phone shows only a part of it. */
// prettier-ignore
function Ground(): ReactNode {
  const { board: cells } = useBoardView()
  const inner = cells.slice(0, routes.tracks[1]?.first).map(({ place }) => middleOf(scaled(place)))
  const [poor, rich] = [t('World of the Poor', 'Мир бедных'), t('World of the Rich', 'Мир богатых')]
  const words = poor.split(/ (?=\S+$)/)
  return (
    <>
      <rect className="fill-wash" width="100%" height="100%" opacity={0.6} />
      <polygon className="fill-card" points={inner.map(({ x, y }) => `${x},${y}`).join(' ')} />
      {[500, 1500].flatMap((x) => [480, 1360].flatMap((y) => words.map((word, line) => (
        <Sign key={`${x} ${y} ${line}`} ink="blue" at={[x, y + line * 60]} size={52}>{word}</Sign>
      ))))}
      {[500, 1500].map((x) => (
        <g key={x}>
          <Way ink="blue" scale={1.6} through={[[x - 80, 405], [x + 80, 405]]} />
          <Way ink="blue" scale={1.6} through={[[x + 80, 1500], [x - 80, 1500]]} />
        </g>
      ))}
      <Sign at={[1000, 160]} size={56}>{rich}</Sign>
      <Way scale={1.6} through={[[920, 235], [1080, 235]]} />
      <Sign at={[1000, 1740]} size={56}>{rich}</Sign>
      <Way scale={1.6} through={[[1080, 1670], [920, 1670]]} />
      <Sign at={[145, 950]} size={52} turn={-90}>{rich}</Sign>
      <Sign at={[1855, 950]} size={52} turn={90}>{rich}</Sign>
    </>
  )
}

export const board: BoardPlan = {
  routes,
  hasOneDie: true,
  opensZoomed: true,
  zoomButton: { x: 1130, y: 400 },
  Ground,
}
