import type { ReactNode } from 'react'
import { useGameContext } from '../../game/context'
import { Answers } from '../../game/decision/Answers'
import { Wheel, type Sector } from '../parts/Wheel'
import { usePresent } from '../parts/usePresent'
import type { QuestionProps, SceneProps } from '../theme'

/** A first roll is read on the first half of the wheel, and a second on the rest. */
function useSectors(isSecond: (half: number) => boolean): Sector[] {
  const { casino } = usePresent('CosmosState')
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
  // The stakes say all that the warning does.
  const actions = decision.actions.map((action) => ({ ...action, warning: null }))
  return (
    <div className="title-question">
      <Answers actions={actions} />
      <Wheel sectors={useSectors(() => true)} />
    </div>
  )
}
