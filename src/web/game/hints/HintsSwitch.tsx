import type { ReactNode } from 'react'
import { useStored } from '../../api/stored'
import { t } from '../../language/language'
import { Check } from '../../ui/fields'
import { explained, hintsOn } from './memory'

/** Switching hints back on starts them afresh. */
export function HintsSwitch(): ReactNode {
  return (
    <Check
      label={t('Explain each new cell and question', 'Объяснять новые клетки и вопросы')}
      value={useStored(hintsOn)}
      onChange={(isOn) => {
        if (isOn) explained.set({})
        hintsOn.set(isOn)
      }}
    />
  )
}
