import { useMemo } from 'react'
import { useGameContext } from '../context'
import { type Lighting, lightingOf, rollsBetween, UNLIT } from './lighting'
import type { Routes } from './plan'
import { rolledRoute } from './routes'

/** The reader's decision is about the present, so nothing is lit while the board shows an earlier moment. */
export function useLighting(routes: Routes): Lighting {
  const { game, staticData, theme, player, seats, display } = useGameContext()
  const decision = seats === game.seats ? player.decision : undefined
  return useMemo(() => {
    if (!decision) return UNLIT
    const from = seats[decision.seat]?.position ?? 0
    const rolls =
      display.rolls?.(decision.seat) ?? (theme.board?.hasOneDie ? rollsBetween(1, 6) : rollsBetween(2, 12))
    return lightingOf(decision, rolls, (steps) => rolledRoute(routes, staticData.options, from, steps).at(-1))
  }, [decision, seats, display, theme, routes, staticData])
}
