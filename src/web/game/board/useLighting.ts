import { useGameContext } from '../context'
import { type Lighting, lightingOf, rollsBetween, UNLIT } from './lighting'
import { routesOf } from './plan'
import { rolledRoute } from './routes'

/** The reader's decision is about the present, so nothing is lit while the board shows an earlier moment. */
export function useLighting(isPresent: boolean): Lighting {
  const { staticData, theme, player, seats, display } = useGameContext()
  const { decision } = player
  if (!decision || !isPresent) return UNLIT
  const routes = routesOf(theme.board, staticData.board.length)
  const from = seats[decision.seat]?.position ?? 0
  const usual = theme.board?.hasOneDie ? rollsBetween(1, 6) : rollsBetween(2, 12)
  return lightingOf(decision, display.rolls?.(decision.seat) ?? usual, (steps) =>
    rolledRoute(routes, staticData.options, from, steps).at(-1),
  )
}
