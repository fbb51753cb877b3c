import { type ReactNode, useEffect, useRef } from 'react'
import { t } from '../language/language'
import { ChangedFigures } from '../lobby/ChangedFigures'
import { Terms } from '../lobby/Terms'
import { Dialog } from '../ui/Dialog'
import { BoardKey } from './board/BoardKey'
import { type LoadedGame, useGameContext } from './context'
import { HintsSwitch } from './hints/HintsSwitch'

interface Props extends Pick<LoadedGame, 'game' | 'staticData'> {
  /** The paragraph to mark and scroll to. */
  paragraph?: number
}

export function RulesDialog({ paragraph, onClose }: { paragraph?: number; onClose: () => void }): ReactNode {
  return (
    <Dialog title={t('Rules', 'Правила')} onClose={onClose}>
      <RulesWithKey paragraph={paragraph} />
    </Dialog>
  )
}

export function RulesWithKey({ paragraph }: { paragraph?: number }): ReactNode {
  const { game, staticData } = useGameContext()
  return (
    <>
      <Rules game={game} staticData={staticData} paragraph={paragraph} />
      <h3>{t('The board’s pictograms', 'Обозначения на поле')}</h3>
      <BoardKey />
      <HintsSwitch />
    </>
  )
}

export function Rules({ game, staticData, paragraph }: Props): ReactNode {
  const marked = useRef<HTMLParagraphElement>(null)
  useEffect(() => {
    // The dialog around it opens after this effect, and nothing can be scrolled until it has.
    const frame = requestAnimationFrame(() => marked.current?.scrollIntoView({ block: 'center' }))
    return () => cancelAnimationFrame(frame)
  }, [paragraph])

  return (
    <>
      <Terms game={{ ...game, ...staticData }} />
      <ChangedFigures figures={staticData.figures} />
      {staticData.rules.split('\n\n').map((text, place) => (
        <p key={place} {...(place === paragraph && { ref: marked, className: 'notice' })}>
          {text}
        </p>
      ))}
      <h3>{t('The cards', 'Карточки')}</h3>
      <div>
        {staticData.decks.map(({ key, name, cards }) => (
          <details key={key}>
            <summary>{name}</summary>
            <ul>
              {cards.map((card) => (
                <li key={card.key}>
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
