import type { ReactNode } from 'react'
import { useGameContext } from '../../game/context'
import { Tiles } from '../parts/Tiles'
import { Wheel, type Sector } from '../parts/Wheel'
import { useTitleState } from '../parts/useTitleState'
import type { QuestionProps, SceneProps } from '../theme'

/** A first roll is read on the first half of the wheel, and a second on the rest. */
function useSectors(isSecond: (half: number) => boolean): Sector[] {
  const { casino } = useTitleState('CosmosState')
  const half = casino.length / 2
  return casino.map(({ amount, starred }, index) => ({
    number: index + 1,
    amount,
    mark: starred ? '★' : undefined,
    isOut: index >= half !== isSecond(half),
  }))
}

export function CasinoScene({ event, ms }: SceneProps): ReactNode {
  const { decision } = useGameContext().player
  const at = event.__typename === 'CasinoSectorHitEvent' ? event.sector : 0
  const sectors = useSectors((half) => at > half)
  // The question has a wheel of its own.
  if (ms === 0 && decision?.kind === 'casino') return null
  return <Wheel key={at} sectors={sectors} at={at} ms={ms} />
}

export function CasinoQuestion({ decision }: QuestionProps): ReactNode {
  const tiles = decision.actions.map((action) => ({ action, name: action.label }))
  return (
    <Tiles isLong tiles={tiles}>
      <Wheel sectors={useSectors(() => true)} />
    </Tiles>
  )
}
