import type { ReactNode } from 'react'
import { useTask } from '../../api/useTask'
import type { ErrandFragment, ErrandInput } from '../../generated/graphql'
import { t } from '../../language/language'
import { Problem } from '../../ui/Problem'
import { cellOfItem } from '../CellChip'
import { useGameContext } from '../context'
import { type Orders, useSetOrders } from './useSetOrders'

/** Buildings and offers that wait for the player's next turn. */
export function Queue({ orders: { queue, lapsed } }: { orders: Orders }): ReactNode {
  const setOrders = useSetOrders()
  const task = useTask()
  const replace = (errands: ErrandInput[]): void => task.run(() => setOrders({ queue: errands }))

  return (
    <>
      <h3>{t('Before my next roll', 'Перед моим следующим броском')}</h3>
      {lapsed.map(({ text }, place) => (
        <p key={place} className="notice">
          {text}
        </p>
      ))}
      {lapsed.length > 0 && (
        <button className="button small" onClick={() => replace(queue)}>
          {t('Dismiss', 'Понятно')}
        </button>
      )}
      {queue.map((errand, place) => (
        <p key={place}>
          <Errand errand={errand} />{' '}
          <button className="link" onClick={() => replace(queue.toSpliced(place, 1))}>
            {t('Remove', 'Убрать')}
          </button>
        </p>
      ))}
      <small>
        {t(
          'A building can wait here for your turn. Queue it from its deed.',
          'Постройка может ждать здесь вашего хода. Её добавляют с карточки клетки.',
        )}
      </small>
      <Problem error={task.error} />
    </>
  )
}

function Errand({ errand: { build, offer } }: { errand: ErrandFragment }): ReactNode {
  const { game, staticData, theme } = useGameContext()
  const nameOf = (cell: number): string => staticData.board[cell]?.name ?? ''
  if (!offer) return `${t('Build on', 'Построить:')} ${nameOf(build ?? -1)}.`
  const [give = '', take = ''] = [offer.give, offer.take].map(({ items, cash }) =>
    [
      ...items.map((item) => cellOfItem(item).map(nameOf)[0] ?? item),
      ...(cash ? [theme.money(cash)] : []),
    ].join(' + '),
  )
  const rival = game.seats[offer.to]?.name ?? ''
  return t(`Offer ${rival} ${give} for ${take}.`, `Сделка (${rival}): отдать ${give}, получить ${take}.`)
}

export function QueueBuilding({ cell }: { cell: number }): ReactNode {
  const queue = useGameContext().game.myOrders?.queue ?? []
  const setOrders = useSetOrders()
  const task = useTask()
  const queued = queue.filter(({ build }) => build === cell).length
  return (
    <div className="stack">
      <button
        className="button"
        onClick={() => task.run(() => setOrders({ queue: [...queue, { build: cell }] }))}
      >
        {t('Build here on my next turn', 'Построить здесь в мой следующий ход')}
      </button>
      <small role="status">
        {queued > 0 && t(`Queued under Orders: ${queued}`, `Ждёт в «Поручениях»: ${queued}`)}
      </small>
      <Problem error={task.error} />
    </div>
  )
}
