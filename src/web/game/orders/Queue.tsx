import type { ReactNode } from 'react'
import { t } from '../../language/language'
import { Problem } from '../../ui/Problem'
import { useGameContext } from '../context'
import { Errands } from './Errands'
import { useQueue } from './useQueue'
import type { Orders } from './useSetOrders'

/** All that waits for the player's next turn, and what has lapsed. */
export function Queue({ orders: { lapsed } }: { orders: Orders }): ReactNode {
  const { theme } = useGameContext()
  const queue = useQueue()
  if (theme.lacksQueue && queue.errands.length + lapsed.length === 0) return null
  return (
    <>
      <h3>{t('Before my next roll', 'Перед моим следующим броском')}</h3>
      {lapsed.map(({ text }, place) => (
        <p key={place} className="notice">
          {text}
        </p>
      ))}
      {lapsed.length > 0 && (
        <button className="button small" onClick={queue.dismissLapses}>
          {t('Dismiss', 'Понятно')}
        </button>
      )}
      <Errands errands={queue.errands} onRemove={queue.remove} />
      {!theme.lacksQueue && (
        <small>
          {t(
            'Buildings, mortgages and redemptions can wait here for your turn, and are made in order. Add one from its deed.',
            'Постройки, залоги и выкупы могут ждать здесь вашего хода и выполняются по порядку. Их добавляют с карточки клетки.',
          )}
        </small>
      )}
      <Problem error={queue.error} />
    </>
  )
}
