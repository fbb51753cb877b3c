import type { ReactNode } from 'react'
import { t } from '../language/language'
import { variantsOf } from '../titles/variants'
import { Select } from '../ui/fields'
import { Panel } from '../ui/Panel'
import type { WishProps } from './wish'

export function RuleFields({ wish: { title, variants }, change }: WishProps): ReactNode {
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
