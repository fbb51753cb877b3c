import { type ReactNode, useId, useState } from 'react'
import type { ActionFragment } from '../../generated/graphql'
import { useGameContext } from '../context'
import { ActionControl } from './ActionControl'
import { TakeBack } from './TakeBack'

/** Buttons by key, in the order in which they appeared. The one that takes a move back has no action. */
type Buttons = Map<string, ActionFragment | null>

const keyOf = ({ kind, target }: ActionFragment): string => `${kind}-${target ?? ''}`

/**
 * The actions that are legal on a cell. While its deed is open no button moves: one that stops being legal is greyed
 * out, new ones go last, and warnings stand below them all. Otherwise a second tap on "Build" could land on "Sell".
 */
export function DeedControls({ cell }: { cell: number }): ReactNode {
  const { game, player } = useGameContext()
  const id = useId()
  const actions = player.decision?.actions.filter((action) => action.cell === cell) ?? []
  const [shown, setShown] = useState<Buttons>(new Map())
  const legal: Buttons = new Map(actions.map((action) => [keyOf(action), action]))
  if (game.takeBackSeq !== null && legal.size + shown.size > 0) legal.set('takeBack', null)

  const buttons: Buttons = new Map([...shown, ...legal])
  if ([...legal].some(([key, action]) => shown.get(key) !== action)) setShown(buttons)

  return (
    <>
      <div className="actions deed-controls">
        {[...buttons].map(([key, action]) =>
          action ? (
            <ActionControl key={key} action={action} isGone={!legal.has(key)} warningId={id + key} />
          ) : (
            <TakeBack key={key} />
          ),
        )}
      </div>
      {actions.map(
        (action) =>
          action.warning && (
            <p key={keyOf(action)} id={id + keyOf(action)} className="warning">
              {buttons.size > 1 && <strong>{action.label}.</strong>} {action.warning}
            </p>
          ),
      )}
    </>
  )
}
