import type { CellFragment } from '../../generated/graphql'
import { money } from '../../language/format'
import { counted, t } from '../../language/language'
import type { RentLine, Tenure } from '../theme'

export const bonns = (amount: number): string => `${money(amount)}\u00a0${t('bonns', 'бонн')}`

/** A planet's freight rises with its rockets, and that of a base or a tower with how many its owner has. */
export function rents({ kind, rents: rates }: CellFragment): RentLine[] {
  return (rates ?? []).map((rate, place) => {
    const isDue = ({ held }: Tenure): boolean => held === place + 1
    if (kind === 'base') {
      return {
        name: counted(place + 1, ['base', 'bases'], ['база', 'базы', 'баз']),
        figure: bonns(rate),
        isDue,
      }
    }
    if (kind === 'tower') {
      const name = counted(place + 1, ['tower', 'towers'], ['башня', 'башни', 'башен'])
      return { name, figure: t(`two dice × ${rate}`, `два кубика × ${rate}`), isDue }
    }
    return {
      name: place
        ? counted(place, ['rocket', 'rockets'], ['ракета', 'ракеты', 'ракет'])
        : t('Freight', 'Фрахт'),
      figure: bonns(rate),
      level: place,
      isDue: ({ level }: Tenure) => level === place,
    }
  })
}
