import { type ReactNode, useId } from 'react'
import type { ActionFragment } from '../../generated/graphql'
import { PlayButton } from './PlayButton'
import { warningId, Warnings } from './Warnings'
import './parts.css'

export interface Tile {
  action: ActionFragment
  name: string
  /** Stands before the name. */
  icon?: ReactNode
  /** The small print under the name. */
  terms?: ReactNode
}

/** Choices side by side, each with its terms. `children` stand between them and their warnings. */
export function Tiles({ tiles, children }: { tiles: Tile[]; children?: ReactNode }): ReactNode {
  const id = useId()
  const actions = tiles.map(({ action }) => action)
  return (
    <div className="title-question">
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
      <Warnings
        id={id}
        actions={actions}
        nameOf={(action) => tiles.find((tile) => tile.action === action)?.name}
      />
    </div>
  )
}
