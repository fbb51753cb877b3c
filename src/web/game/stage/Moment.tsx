import { Fragment, type ReactNode } from 'react'
import { CellChip } from '../CellChip'
import { useGameContext } from '../context'
import type { Step } from '../playback/steps'
import { Dice } from './Dice'
import { Payment } from './Payment'

const keyOf = ({ move, event }: Step): string => `${move.seq} ${move.events.indexOf(event)}`

/** One seat's roll and where it led. */
export function Roll({ steps }: { steps: Step[] }): ReactNode {
  const { walk } = useGameContext()
  const roll = steps.findLast(({ event }) => event.__typename === 'RolledEvent')
  if (roll?.event.__typename !== 'RolledEvent') return null
  const { seat, dice } = roll.event
  const arrival = steps.findLast(
    ({ event }) => event.__typename === 'MovedEvent' && event.seat === seat,
  )?.event
  return (
    <div className="roll">
      <Dice key={keyOf(roll)} faces={dice} seat={seat} />
      {arrival?.__typename === 'MovedEvent' && !walk && <CellChip cell={arrival.to} />}
    </div>
  )
}

/** The cards, payments, pictures and sentences of some steps, in order. */
export function Happenings({ steps, actor }: { steps: Step[]; actor: number | null }): ReactNode {
  const { staticData, theme, playback, player } = useGameContext()
  // Of several spins of a wheel, only the last is drawn.
  const lastScene = steps.findLast(({ event }) => theme.scenes?.[event.__typename])

  function boughtBy({ move: { events }, event }: Step): string | undefined {
    const next = events[events.indexOf(event) + 1]
    if (next?.__typename !== 'BoughtEvent' || steps.some((step) => step.event === next)) return undefined
    return staticData.board[next.cell]?.name
  }

  return steps.map((step) => {
    const { event, notes } = step
    const Scene = step === lastScene ? theme.scenes?.[event.__typename] : undefined
    const isPlaying = playback.status === 'playing' && step === playback.played.at(-1)
    return (
      <Fragment key={keyOf(step)}>
        {Scene && <Scene event={event} ms={isPlaying ? playback.ms * 0.8 : 0} />}
        {(event.__typename === 'CardDrawnEvent' || event.__typename === 'CardTurnedUpEvent') && (
          <Card deck={event.deck} card={event.card} prompt={player.decision?.prompt} />
        )}
        {event.__typename === 'PaidEvent' && <Payment event={event} actor={actor} subject={boughtBy(step)} />}
        {!(Scene && isPlaying) &&
          notes.map((note) => (
            <p key={note} className="stage-note">
              {note}
            </p>
          ))}
      </Fragment>
    )
  })
}

function Card({ deck, card, prompt }: { deck: string; card: string; prompt: string | undefined }): ReactNode {
  const { staticData, cardText } = useGameContext()
  const text = cardText(card)
  if (!text || prompt?.includes(text)) return null
  return (
    <p className="drawn-card">
      <strong>{staticData.decks.find(({ key }) => key === deck)?.name}</strong> {text}
    </p>
  )
}
