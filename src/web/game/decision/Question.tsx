import type { ReactNode } from 'react'
import type { DecisionFragment } from '../../generated/graphql'
import { useGameContext } from '../context'
import { Answers } from './Answers'
import { Bids } from './Bids'

/** The reader's own decision, built from its legal actions. The rest of it is under the stage, in `MoreChoices`. */
export function Question({ decision }: { decision: DecisionFragment }): ReactNode {
  const { theme, playback, cardText } = useGameContext()
  const { card, kind, prompt } = decision
  const Custom = theme.questions?.[kind]
  const drawn = playback.steps.findLast(({ event }) => 'deck' in event && 'card' in event)
  const isOnStage =
    drawn?.move.seat === decision.seat && 'card' in drawn.event && cardText(drawn.event.card) === card?.text

  return (
    <>
      {card && !prompt.includes(card.text) && !isOnStage && <p className="drawn-card">{card.text}</p>}
      <p className={kind === 'turn' ? 'unseen' : 'prompt'} aria-live="polite">
        {prompt}
      </p>
      <Bids />
      {Custom ? <Custom decision={decision} /> : <Answers actions={decision.actions} />}
    </>
  )
}
