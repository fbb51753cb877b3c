import type { ReactNode } from 'react'
import { t } from '../../language/language'
import { Check, Select } from '../../ui/fields'
import { Swatch } from '../CellChip'
import { useGameContext } from '../context'
import { levelName } from '../levelName'
import type { Bindings } from './titleLimits'

interface Building {
  buildUpTo: { group: string; level: number }[]
  stopForBuilding: boolean
}

/** The choice for a group that the limits do not name. Level 0 names it, and builds nothing. */
const UNNAMED = -1

/** The limits of every title in which players build. */
export function BuildingLimits({
  limits: { buildUpTo, stopForBuilding },
}: {
  limits: Bindings<Building>
}): ReactNode {
  const { staticData, theme } = useGameContext()
  const plots = staticData.board.filter(({ buildingPrice }) => buildingPrice !== null)
  const groups = [...new Set(plots.flatMap(({ group }) => group ?? []))]

  /** Earlier groups are built on first, so a group keeps its place when its level changes. */
  function setLevel(group: string, level: number): void {
    const levels = new Map(buildUpTo.value.map((each) => [each.group, each.level]))
    if (level === UNNAMED) levels.delete(group)
    else levels.set(group, level)
    buildUpTo.onChange([...levels].map(([name, most]) => ({ group: name, level: most })))
  }

  function field(group: string): ReactNode {
    const cells = plots.filter((plot) => plot.group === group)
    const [first] = cells
    if (!first) return null
    // A plot has a rent for each level, from the empty one.
    const levels = [...(first.rents ?? []).keys()].slice(1)
    return (
      <div key={group} className="group-level">
        <Swatch colour={first.colour} />
        <Select
          label={cells.map(({ name }) => name).join(' · ')}
          value={buildUpTo.value.find((each) => each.group === group)?.level ?? UNNAMED}
          options={[
            [UNNAMED, t('I decide myself', 'Решаю я')],
            [0, t('Never build here', 'Не строить здесь')],
            ...levels.map((level) => [level, levelName(theme, first, level)] as const),
          ]}
          onChange={(level) => setLevel(group, level)}
        />
      </div>
    )
  }

  return (
    <>
      <Check
        label={t('Do not stop me for building', 'Не останавливать меня ради постройки')}
        hint={t(
          'Otherwise your orders wait for you whenever you could build.',
          'Иначе поручения ждут вас всякий раз, когда можно строить.',
        )}
        value={!stopForBuilding.value}
        onChange={(goOn) => stopForBuilding.onChange(!goOn)}
      />
      <details>
        <summary>
          {t('Build for me', 'Строить за меня')}
          {buildUpTo.value.length > 0 && ` (${buildUpTo.value.length})`}
        </summary>
        <div className="stack">
          <small>
            {t(
              'Once a whole group is yours, each of its cells is built up this far, without touching your reserve. Groups are built in the order in which you choose them.',
              'Когда вся группа станет вашей, каждую её клетку застроят до этого уровня, не трогая запас. Группы застраиваются в том порядке, в каком вы их выбрали.',
            )}
          </small>
          {groups.map(field)}
        </div>
      </details>
    </>
  )
}
