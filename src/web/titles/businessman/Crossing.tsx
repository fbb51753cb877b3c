import type { ReactNode } from 'react'
import { signed } from '../../language/format'
import { t } from '../../language/language'
import { Tiles } from '../parts/Tiles'
import type { QuestionProps } from '../theme'

/** A way over the border. Its label may go on to list the shares that change hands, which is left to the small print. */
export function Crossing({ decision: { actions } }: QuestionProps): ReactNode {
  const tiles = actions.map((action) => {
    const [name = action.label, shares] = action.label.split(/ (?=and |и )/)
    const terms = shares && `${shares}; ${t('in all', 'итого')} ${signed(action.cashDelta ?? 0)}`
    return { action, name, terms }
  })
  return <Tiles tiles={tiles} />
}
