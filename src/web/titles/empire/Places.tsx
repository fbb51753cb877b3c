import type { ReactNode } from 'react'
import { Swatch } from '../../game/CellChip'
import { useGameContext } from '../../game/context'
import { SeatToken } from '../../game/SeatName'
import type { ActionFragment } from '../../generated/graphql'
import { money, signed } from '../../language/format'
import { t } from '../../language/language'
import { Tiles } from '../parts/Tiles'
import { useTitleState } from '../parts/useTitleState'
import type { QuestionProps } from '../theme'

/** A choice among objects: an exit from subspace, or what to seize. */
export function Places({ decision: { seat, kind, actions } }: QuestionProps): ReactNode {
  const { board } = useGameContext().staticData
  const { deeds } = useTitleState('EmpireState')

  function terms({ cell, cashDelta }: ActionFragment): ReactNode {
    const price = money(board[cell ?? 0]?.price ?? 0)
    const owner = deeds.find((deed) => deed.cell === cell)?.owner ?? null
    if (kind === 'seizure') return `${t('worth', 'стоит')} ${price}`
    if (owner === null) return `${t('for sale at', 'продаётся за')} ${price}`
    if (owner === seat) return t('yours', 'ваша')
    return (
      <>
        <SeatToken seat={owner} />{' '}
        {cashDelta ? `${t('freight', 'фрахт')} ${signed(cashDelta)}` : t('mortgaged', 'заложена')}
      </>
    )
  }

  const tiles = actions.map((action) => {
    const { name = action.label, colour } = board[action.cell ?? 0] ?? {}
    return { action, name, icon: <Swatch colour={colour} />, terms: terms(action) }
  })
  return <Tiles isLong={tiles.length > 3} tiles={tiles} />
}
