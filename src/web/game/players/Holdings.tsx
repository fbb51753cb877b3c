import type { ReactNode } from 'react'
import type { SeatFragment } from '../../generated/graphql'
import { money } from '../../language/format'
import { t } from '../../language/language'
import { CellChip } from '../CellChip'
import { useGameContext } from '../context'
import { levelName } from '../levelName'

/** What a seat has besides cash, or owes, with what each adds to its worth. */
export function Holdings({
  holdings,
  isOpen,
}: Pick<SeatFragment, 'holdings'> & { isOpen?: boolean }): ReactNode {
  const { staticData, theme } = useGameContext()
  if (holdings.length === 0) return null
  return (
    <details open={isOpen}>
      <summary>
        {t('Holdings', 'Имущество')}: {holdings.length}
      </summary>
      <table className="ledger holdings">
        <tbody>
          {holdings.map(({ key, label, cell, count, level, mortgaged, value }) => {
            const place = staticData.board[cell ?? -1]
            return (
              <tr key={key}>
                <th scope="row">
                  {place?.name === label ? <CellChip cell={place.index} /> : label}
                  {count !== 1 && ` × ${money(count)}`}{' '}
                  {place && level ? <small>{levelName(theme, place, level)}</small> : null}
                  {mortgaged && <span className="stamp red">{t('mortgaged', 'в залоге')}</span>}
                </th>
                <td className="number figure">{value !== 0 && theme.money(value)}</td>
              </tr>
            )
          })}
        </tbody>
      </table>
    </details>
  )
}
