import type { ReactNode } from 'react'
import type { ActionFragment, DecisionFragment } from '../../generated/graphql'
import { t } from '../../language/language'
import { CellChip, cellOfItem } from '../CellChip'
import { useGameContext } from '../context'
import { ActionControl } from './ActionControl'
import { Answers } from './Answers'
import { Bids } from './Bids'
import { Details } from './Details'
import { sortActions } from './sorting'

/** The reader's own decision, built from its legal actions. */
export function Question({ decision }: { decision: DecisionFragment }): ReactNode {
  const { theme } = useGameContext()
  const { card, cell, offer, prompt } = decision
  const Custom = theme.questions?.[decision.kind]
  const { deedActions, asides } = sortActions(decision.actions, theme.asides)
  const traded = offer ? [...offer.give.items, ...offer.take.items].flatMap(cellOfItem) : []
  const about = cell === null ? traded : [cell]

  const control = (action: ActionFragment): ReactNode => (
    <ActionControl key={`${action.kind} ${action.target ?? ''}`} action={action} />
  )

  return (
    <>
      {card && !prompt.includes(card.text) && <p className="drawn-card">{card.text}</p>}
      {about.length > 0 && (
        <div className="chips">
          {about.map((each) => (
            <CellChip key={each} cell={each} />
          ))}
        </div>
      )}
      <Bids />
      {Custom ? <Custom decision={decision} /> : <Answers actions={decision.actions} />}
      <DeedActions deedActions={deedActions} open={decision.kind === 'debt'} />
      <Details details={decision.details} />
      {asides.length > 0 && (
        <details>
          <summary>{t('Your own affairs', 'Личные дела')}</summary>
          <div className="actions">{asides.map(control)}</div>
        </details>
      )}
    </>
  )
}

/** Links to the deeds that have legal actions, and points out any chance to build. */
function DeedActions({ deedActions, open }: { deedActions: ActionFragment[]; open: boolean }): ReactNode {
  const chips = (actions: ActionFragment[]): ReactNode =>
    [...new Set(actions.flatMap(({ cell }) => cell ?? []))].map((cell) => <CellChip key={cell} cell={cell} />)
  const building = deedActions.filter(({ kind }) => kind === 'build')
  const rest = deedActions.filter(({ kind }) => kind !== 'build')
  return (
    <>
      {building.length > 0 && (
        <div className="chips">
          <strong>{t('You can build:', 'Можно строить:')}</strong>
          {chips(building)}
        </div>
      )}
      {rest.length > 0 && (
        <details open={open}>
          <summary>{t('Manage your property', 'Распорядиться имуществом')}</summary>
          <div className="chips">{chips(rest)}</div>
        </details>
      )}
    </>
  )
}
