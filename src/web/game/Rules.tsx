import type { ReactNode } from 'react'
import { t } from '../language/language'
import { Terms } from '../lobby/Terms'
import type { LoadedGame } from './context'

export function Rules({ game, staticData }: Pick<LoadedGame, 'game' | 'staticData'>): ReactNode {
  return (
    <>
      <Terms game={{ ...game, ...staticData }} />
      {staticData.title.rules.split('\n\n').map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      <h3>{t('The cards', 'Карточки')}</h3>
      <div>
        {staticData.decks.map(({ id, name, cards }) => (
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
