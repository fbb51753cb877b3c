import type { ReactNode } from 'react'
import type { DecisionFragment } from '../../generated/graphql'

/** What a player needs to know to make a decision. */
export function Details({ details }: Pick<DecisionFragment, 'details'>): ReactNode {
  // The players' strip already shows the player's cash.
  const shown = details.filter(({ key }) => key !== 'cash')
  if (shown.length === 0) return null
  return (
    <dl className="decision-details">
      {shown.map(({ key, label, text }) => (
        <div key={key}>
          <dt>{label}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  )
}
