import { Star } from 'lucide-react'
import type { ReactNode } from 'react'
import { t } from '../../language/language'
import { useGameContext } from '../context'
import './board.css'

/** What the pictograms mean. */
export function BoardKey(): ReactNode {
  const { game, staticData, theme } = useGameContext()
  return (
    <ul className="plain board-key">
      {game.mySeat !== null && (
        <>
          <li>
            <Star size={18} fill="currentColor" />
            {t('Your token', 'Ваша фишка')}
          </li>
          <li>
            <span className="roll-label">5</span>
            {t('The roll that leads to a cell', 'Бросок, который ведёт на клетку')}
          </li>
        </>
      )}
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
