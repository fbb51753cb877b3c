import type { ReactNode } from 'react'
import { t } from '../language/language'
import { Terms } from '../lobby/Terms'
import type { Sitting } from './table'

export function Rules({ game, print }: Pick<Sitting, 'game' | 'print'>): ReactNode {
  return (
    <>
      <Terms game={{ ...game, ...print }} />
      {print.title.rules.split('\n\n').map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      <h3>{t('The cards', 'Карточки')}</h3>
      <div>
        {print.decks.map(({ id, name, cards }) => (
          <details key={id}>
            <summary>{name}</summary>
            <ul>
              {cards.map((card) => (
                <li key={card.id}>
                  {card.text} {card.count > 1 && <small>× {card.count}</small>}
                </li>
              ))}
            </ul>
          </details>
        ))}
      </div>
    </>
  )
}
