import { type ReactNode, useState } from 'react'
import type { ActionFragment } from '../../generated/graphql'
import { useGameContext } from '../context'
import { ActionControl } from './ActionControl'
import { TakeBack } from './TakeBack'

/**
 * The actions that are legal on a cell. While its deed is open no button moves: one that stops being legal is greyed
 * out, and new ones go last. Otherwise a second tap on "Build" could land on "Sell".
 */
export function DeedControls({ cell }: { cell: number }): ReactNode {
  const { game, player } = useGameContext()
  const actions = player.decision?.actions.filter((action) => action.cell === cell) ?? []
  const legal = new Map(actions.map((action) => [`${action.kind} ${action.target ?? ''}`, action]))
  const [shown, setShown] = useState(legal)
  const [offersTakeBack, setOffersTakeBack] = useState(false)

  const buttons = new Map([...shown, ...legal])
  if ([...legal].some(([key, action]) => shown.get(key) !== action)) setShown(buttons)
  if (!offersTakeBack && buttons.size > 0 && game.takeBackSeq !== null) setOffersTakeBack(true)

  return (
    <>
      <div className="actions deed-controls">
        {[...buttons].map(([key, action]) => (
          <ActionControl key={key} action={action} isGone={!legal.has(key)} />
        ))}
      </div>
      {offersTakeBack && <TakeBack />}
    </>
  )
}
