import type { ReactNode } from 'react'
import type { DecisionFragment } from '../generated/graphql'
import { TimeLeft } from '../ui/TimeLeft'

/** The clock of anyone's decision. */
export function Deadline({ decision }: { decision: DecisionFragment }): ReactNode {
  const { deadline, clockStoppedUntil } = decision
  return deadline && <TimeLeft until={deadline} stoppedUntil={clockStoppedUntil} compact />
}
