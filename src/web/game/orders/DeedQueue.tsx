import type { ReactNode } from 'react'
import type { CellFragment, ErrandInput } from '../../generated/graphql'
import { t } from '../../language/language'
import { Problem } from '../../ui/Problem'
import { useGameContext } from '../context'
import { Errands } from './Errands'
import { useQueue } from './useQueue'

/** On the deed of the reader's own cell, out of turn: what can wait for their next turn, and what already does. */
export function DeedQueue({ cell: { index, buildingPrice } }: { cell: CellFragment }): ReactNode {
  const { deedAt } = useGameContext()
  const queue = useQueue()
  const here = queue.errands.filter(({ build, mortgage, redeem }) =>
    [build, mortgage, redeem].includes(index),
  )
  const button = (name: string, errand: ErrandInput): ReactNode => (
    <button className="button" onClick={() => queue.add(errand)}>
      {name}
    </button>
  )

  return (
    <fieldset className="stack">
      <legend>{t('Before my next roll', 'Перед моим следующим броском')}</legend>
      <div className="button-row">
        {buildingPrice !== null && button(t('Build', 'Построить'), { build: index })}
        {deedAt(index)?.mortgaged
          ? button(t('Redeem', 'Выкупить'), { redeem: index })
          : button(t('Mortgage', 'Заложить'), { mortgage: index })}
      </div>
      <Errands errands={here} onRemove={queue.remove} />
      <Problem error={queue.error} />
    </fieldset>
  )
}
