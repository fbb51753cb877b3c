import type { ReactNode } from 'react'
import { graphql } from '../generated'
import type { PresetChoiceFragment } from '../generated/graphql'
import { t } from '../language/language'
import { Radios } from '../ui/Radios'
import { type GameSettings, type GameSettingsProps, variantsFor } from './settings'

graphql(`
  fragment PresetChoice on Preset {
    id
    name
    description
    options {
      ...AllOptions
    }
    figures {
      ...ChangedFigure
    }
  }
`)

const PRINTED = '(printed)'
const OWN = '(own)'

/** Labels are compared, since the same key is another cell in another edition. */
function matches(preset: PresetChoiceFragment, { title, variants, figures }: GameSettings): boolean {
  const summary = (list: GameSettings['figures']): string =>
    list.map(({ label, value }) => `${label} ${value}`).join()
  const needed = Object.entries(variantsFor(title, preset.options)).filter(([, choice]) => choice > 0)
  return (
    summary(preset.figures) === summary(figures) &&
    needed.every(([name, choice]) => variants[name] === choice)
  )
}

export function Presets({
  presets,
  settings,
  change,
}: GameSettingsProps & { presets: PresetChoiceFragment[] }): ReactNode {
  if (presets.length === 0) return null
  const chosen =
    presets.find((each) => matches(each, settings))?.id ?? (settings.figures.length > 0 ? OWN : PRINTED)
  const own: [string, string, string] = [
    OWN,
    t('Your own figures', 'Свои числа'),
    t('They are listed below.', 'Они перечислены ниже.'),
  ]

  function choose(id: string): void {
    const preset = presets.find((each) => each.id === id)
    if (!preset) return change({ figures: [] })
    const { options, figures } = preset
    const { circle, circles } = options
    change({
      figures,
      variants: variantsFor(settings.title, options),
      ...(circles !== null && { circle, circles }),
    })
  }

  return (
    <Radios
      label={t('Preset', 'Готовые правила')}
      value={chosen}
      onChange={choose}
      options={[
        [
          PRINTED,
          t('As printed', 'Как напечатано'),
          t(
            'No figure is changed, so the game can be rated.',
            'Числа не изменены, и партия может идти в рейтинг.',
          ),
        ],
        ...presets.map(({ id, name, description }): [string, string, string] => [id, name, description]),
        ...(chosen === OWN ? [own] : []),
      ]}
    />
  )
}
