import { type ReactNode, useId } from 'react'
import type { ActionFragment } from '../../generated/graphql'
import { PlayButton } from './PlayButton'
import { warningId, Warnings } from './Warnings'
import './parts.css'

export interface Tile {
  action: ActionFragment
  name: string
  /** What its warning calls it, if not by its name. */
  subject?: string
  /** Stands before the name. */
  icon?: ReactNode
  /** The small print under the name. */
  terms?: ReactNode
}

interface Props {
  tiles: Tile[]
  /** Whether it needs the room of the dice too. */
  isLong?: boolean
  children?: ReactNode
}

/** Choices side by side, each with its terms. `children` stand between them and their warnings. */
export function Tiles({ tiles, isLong, children }: Props): ReactNode {
  const id = useId()
  const actions = tiles.map(({ action }) => action)

  function subjectOf(action: ActionFragment): string | undefined {
    const tile = tiles.find((each) => each.action === action)
    return tile?.subject ?? tile?.name
  }

  return (
    <div className={isLong ? 'title-question long' : 'title-question'}>
      <div className="actions tiles">
        {tiles.map(({ action, name, icon, terms }) => (
          <PlayButton
            key={`${action.kind} ${action.target ?? ''}`}
            action={action}
            describedBy={warningId(id, actions, action)}
          >
            <span>
              {icon} {name}
            </span>{' '}
            {terms && <small>{terms}</small>}
          </PlayButton>
        ))}
      </div>
      {children}
      <Warnings id={id} actions={actions} nameOf={subjectOf} />
    </div>
  )
}
