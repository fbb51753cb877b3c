import type { ReactNode } from 'react'
import { useGameContext } from '../../game/context'
import { t } from '../../language/language'
import { Tiles } from '../parts/Tiles'
import type { QuestionProps } from '../theme'

export function Insurance({ decision: { actions } }: QuestionProps): ReactNode {
  const { theme } = useGameContext()
  const names: Record<string, string> = {
    full: t('Full cover', 'Полная'),
    half: t('Half cover', 'Половинная'),
  }
  const tiles = actions.map((action) => ({
    action,
    name: names[action.target ?? ''] ?? t('No cover', 'Без страховки'),
    terms: action.cashDelta ? theme.money(action.cashDelta) : undefined,
  }))
  return <Tiles tiles={tiles} />
}
