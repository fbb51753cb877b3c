import type { ReactNode } from 'react'
import { money } from '../../language/format'
import { t } from '../../language/language'
import { copiesOf, isChanged, type Part } from './parts'

/** Cards with their copies, or sums with their values. */
export function PartList({ parts, onOpen }: { parts: Part[]; onOpen: (id: string) => void }): ReactNode {
  return (
    <ul className="plain figure-list">
      {parts.map((part) => {
        const copies = copiesOf(part)
        return (
          <li key={part.id}>
            <button
              className={isChanged(part) ? 'changed' : undefined}
              aria-haspopup="dialog"
              onClick={() => onOpen(part.id)}
            >
              <span>
                {part.text ?? part.heading}
                {isChanged(part) && <span className="unseen"> {t('(changed)', '(изменено)')}</span>}
              </span>{' '}
              <span className="figure">
                {copies ? `× ${copies.value}` : part.figures.map(({ value }) => money(value)).join(' / ')}
              </span>
            </button>
          </li>
        )
      })}
    </ul>
  )
}
