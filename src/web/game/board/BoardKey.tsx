import type { ReactNode } from 'react'
import { useGameContext } from '../context'
import './board.css'

/** What the pictograms mean. */
export function BoardKey(): ReactNode {
  const { staticData, theme } = useGameContext()
  return (
    <ul className="plain board-key">
      {Object.entries(theme.icons).map(([kind, Icon]) => {
        const names = [
          ...new Set(staticData.board.filter((cell) => cell.kind === kind).map(({ name }) => name)),
        ]
        return (
          names.length > 0 && (
            <li key={kind}>
              <Icon size={18} />
              {names.slice(0, 2).join(', ')}
              {names.length > 2 && '…'}
            </li>
          )
        )
      })}
    </ul>
  )
}
