import { type ReactNode, useId } from 'react'
import { Swatch } from '../../game/CellChip'
import { useGameContext } from '../../game/context'
import { SeatToken } from '../../game/SeatName'
import type { ActionFragment } from '../../generated/graphql'
import { money, signed } from '../../language/format'
import { t } from '../../language/language'
import { PlayButton } from '../parts/PlayButton'
import { usePresent } from '../parts/usePresent'
import type { QuestionProps } from '../theme'
import '../parts/parts.css'

/** A choice among objects: an exit from subspace, or what to seize. */
export function Places({ decision: { seat, kind, actions } }: QuestionProps): ReactNode {
  const id = useId()
  const { board } = useGameContext().staticData
  const { deeds } = usePresent('EmpireState')

  function terms({ cell, cashDelta }: ActionFragment): ReactNode {
    const price = money(board[cell ?? 0]?.price ?? 0)
    const owner = deeds.find((deed) => deed.cell === cell)?.owner ?? null
    if (kind === 'seizure') return `${t('worth', 'стоит')} ${price}`
    if (owner === null) return `${t('for sale at', 'продаётся за')} ${price}`
    if (owner === seat) return t('yours', 'ваша')
    return (
      <>
        <SeatToken seat={owner} />
        {cashDelta ? `${t('freight', 'фрахт')} ${signed(cashDelta)}` : t('mortgaged', 'заложена')}
      </>
    )
  }

  return (
    <div className="actions tiles places">
      {actions.map((action) => (
        <PlayButton
          key={action.target}
          action={action}
          describedBy={action.warning ? id + action.target : undefined}
        >
          <span>
            <Swatch colour={board[action.cell ?? 0]?.colour} />
            {board[action.cell ?? 0]?.name}
          </span>{' '}
          <small>{terms(action)}</small>
          <span hidden id={id + action.target}>
            {action.warning}
          </span>
        </PlayButton>
      ))}
    </div>
  )
}
