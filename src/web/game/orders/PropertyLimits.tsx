import type { ReactNode } from 'react'
import type { CellFragment } from '../../generated/graphql'
import { counted, t } from '../../language/language'
import { Check, NumberField } from '../../ui/fields'
import { Swatch } from '../CellChip'
import { useGameContext } from '../context'
import { Amount, toggled } from './choices'
import type { CellLimits } from './cellOrder'
import type { Bindings } from './titleLimits'

/** The limits of every title in which cells are bought, with the title's own among them. */
export function PropertyLimits({
  limits,
  children,
}: {
  limits: Bindings<CellLimits>
  children: ReactNode
}): ReactNode {
  const plots = useGameContext().staticData.board.filter(({ price }) => price !== null)
  const groups = [...new Set(plots.map(({ group }) => group))]
  const asked = limits.askAbout.value.length
  return (
    <>
      {asked > 0 && (
        <p className="notice">
          {t('You are still asked about', 'Вас по-прежнему спрашивают про')}{' '}
          {counted(asked, ['cell', 'cells'], ['клетку', 'клетки', 'клеток'])}.{' '}
          <button type="button" className="link" onClick={() => limits.askAbout.onChange([])}>
            {t('Leave all to my orders', 'Доверить всё поручениям')}
          </button>
        </p>
      )}
      <div className="columns level">
        <NumberField
          {...limits.reserve}
          label={t('Cash never to spend', 'Неприкосновенный запас')}
          placeholder={t('The usual reserve', 'Обычный')}
        />
        <Amount
          {...limits.pricePercent}
          label={t('Buy or bid up to, % of the price', 'Покупать и торговаться до, % цены')}
        />
      </div>
      <Check
        {...limits.raiseCash}
        label={t(
          'Sell and mortgage for me when I am in debt',
          'Продавать и закладывать за меня, если я в долгу',
        )}
      />
      {children}
      <details>
        <summary>{t('The most to pay for particular cells', 'Пределы для отдельных клеток')}</summary>
        <div className="stack">
          <small>
            {t(
              'A cell’s own ceiling overrides its group’s. With 0 it is never bought.',
              'Предел клетки важнее предела группы. Ноль — не покупать.',
            )}
          </small>
          {groups.map((group) => (
            <Ceilings
              key={group}
              limits={limits}
              group={group}
              plots={plots.filter((plot) => plot.group === group)}
            />
          ))}
        </div>
      </details>
    </>
  )
}

interface CeilingsProps {
  limits: Bindings<CellLimits>
  group: string | null
  plots: CellFragment[]
}

function Ceilings({ limits, group, plots }: CeilingsProps): ReactNode {
  const { theme } = useGameContext()
  const { groups, cells, askAbout } = limits
  return (
    <fieldset className="ceilings stack">
      <legend>
        <Swatch colour={plots[0]?.colour} />{' '}
        {group === null ? t('In no group', 'Вне групп') : `${plots[0]?.name ?? ''}…`}
      </legend>
      {group !== null && (
        <NumberField
          label={t('Any cell of this group', 'Любая клетка группы')}
          value={groups.value.find((each) => each.group === group)?.ceiling ?? null}
          onChange={(ceiling) =>
            groups.onChange([
              ...groups.value.filter((each) => each.group !== group),
              ...(ceiling === null ? [] : [{ group, ceiling }]),
            ])
          }
        />
      )}
      {plots.map(({ index: cell, name, price }) => (
        <div key={cell} className="inline-form">
          <NumberField
            label={`${name}, ${theme.money(price ?? 0)}`}
            value={cells.value.find((each) => each.cell === cell)?.ceiling ?? null}
            onChange={(ceiling) =>
              cells.onChange([
                ...cells.value.filter((each) => each.cell !== cell),
                ...(ceiling === null ? [] : [{ cell, ceiling }]),
              ])
            }
          />
          <Check
            label={t('Ask me', 'Спросить')}
            value={askAbout.value.includes(cell)}
            onChange={() => askAbout.onChange(toggled(askAbout.value, cell))}
          />
        </div>
      ))}
    </fieldset>
  )
}
