import type { ReactNode } from 'react'
import { t } from '../language/language'
import { variantsOf } from '../titles/variants'
import { Select } from '../ui/fields'
import { Panel } from '../ui/Panel'
import type { GameSettingsProps } from './settings'

export function RuleFields({ settings: { title, variants }, change }: GameSettingsProps): ReactNode {
  return (
    <Panel title={t('Rules', 'Правила')}>
      {Object.entries(variantsOf(title)).map(([name, { label, choices }]) => (
        <Select
          key={name}
          label={label}
          value={variants[name] ?? 0}
          options={choices.map(([, words], index) => [index, words])}
          onChange={(choice) => change({ variants: { ...variants, [name]: choice } })}
        />
      ))}
    </Panel>
  )
}
