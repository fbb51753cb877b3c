import type { ReactNode } from 'react'
import type { PresetChoiceFragment } from '../generated/graphql'
import { t } from '../language/language'
import { ChangedFigures } from '../lobby/ChangedFigures'
import { variantsOf } from '../titles/variants'
import { Select } from '../ui/fields'
import { Panel } from '../ui/Panel'
import { TaskButton } from '../ui/TaskButton'
import { Presets } from './Presets'
import type { GameSettingsProps } from './settings'

interface Props extends GameSettingsProps {
  presets: PresetChoiceFragment[]
  onEdit: () => Promise<unknown>
}

export function RuleFields({ settings, change, presets, onEdit }: Props): ReactNode {
  const { title, variants, figures } = settings
  return (
    <Panel title={t('Rules', 'Правила')}>
      <Presets presets={presets} settings={settings} change={change} />
      {Object.entries(variantsOf(title)).map(([name, { label, choices }]) => (
        <Select
          key={name}
          label={label}
          value={variants[name] ?? 0}
          options={choices.map(([, words], index) => [index, words])}
          onChange={(choice) => change({ variants: { ...variants, [name]: choice } })}
        />
      ))}
      <ChangedFigures figures={figures} />
      {figures.length > 0 && (
        <small>
          {t('A game with changed figures is unrated.', 'Партия с изменёнными числами не идёт в рейтинг.')}
        </small>
      )}
      <div className="row">
        <TaskButton onClick={onEdit}>{t('Change the figures', 'Изменить числа')}</TaskButton>
        {figures.length > 0 && (
          <button type="button" className="link" onClick={() => change({ figures: [] })}>
            {t('Undo all changes', 'Отменить все изменения')}
          </button>
        )}
      </div>
    </Panel>
  )
}
