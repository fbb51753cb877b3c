import type { ReactNode } from 'react'
import { money } from '../language/format'
import { counted, t } from '../language/language'
import type { RentLine, Theme } from './theme'

export const roubles = (amount: number): string => `${money(amount)}\u00a0₽`

export function dollars(amount: number): string {
  return t(money(amount).replace(/\d/, '$$$&'), `${money(amount)}\u00a0$`)
}

export function missing(turns: number | undefined): string | null {
  if (!turns) return null
  return `${t('misses', 'пропускает')} ${counted(turns, ['turn', 'turns'], ['ход', 'хода', 'ходов'])}`
}

/** For titles in which a plot takes so many branches, and then an enterprise. */
export function branches(most: number): Pick<Theme, 'pieces' | 'rents'> {
  function nameOf(level: number): string {
    if (level > most) return t('An enterprise', 'Предприятие')
    return counted(level, ['branch', 'branches'], ['филиал', 'филиала', 'филиалов'])
  }

  return {
    pieces: (level) => (level > most ? ['enterprise'] : Array<'branch'>(level).fill('branch')),
    rents({ rents, group }) {
      const [bare = 0, ...built] = rents ?? []
      if (group === null) return [{ name: t('Rent', 'Аренда'), figure: roubles(bare), isDue: () => true }]
      return [
        {
          name: t('Rent of the empty plot', 'Аренда пустого участка'),
          figure: roubles(bare),
          isDue: ({ level, isWhole }) => level === 0 && !isWhole,
        },
        {
          name: t('With the whole group', 'Со всей группой'),
          figure: roubles(bare * 2),
          isDue: ({ level, isWhole }) => level === 0 && isWhole,
        },
        ...built.map((rent, before): RentLine => ({
          name: nameOf(before + 1),
          figure: roubles(rent),
          level: before + 1,
          isDue: ({ level }) => level === before + 1,
        })),
      ]
    },
  }
}

export function Figures({ figures }: { figures: [name: string, figure: ReactNode][] }): ReactNode {
  return (
    <dl className="figures">
      {figures.map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd className="figure">{figure}</dd>
        </div>
      ))}
    </dl>
  )
}

/** The buildings that the bank has left. */
export function stockFigures(stock: { piece: string; count: number }[]): [string, number][] {
  const names: Record<string, string> = {
    branch: t('Branches left', 'Осталось филиалов'),
    enterprise: t('Enterprises left', 'Осталось предприятий'),
    rocket: t('Rockets left', 'Осталось ракет'),
  }
  return stock.map(({ piece, count }) => [names[piece] ?? piece, count])
}

export function freeDeeds(
  deeds: { owner: number | null }[],
  name = t('Plots for sale', 'Свободных участков'),
): [string, number] {
  return [name, deeds.filter(({ owner }) => owner === null).length]
}
