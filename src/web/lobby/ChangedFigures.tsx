import type { ReactNode } from 'react'
import { graphql } from '../generated'
import type { ChangedFigureFragment } from '../generated/graphql'
import { money } from '../language/format'
import { t } from '../language/language'

graphql(`
  fragment ChangedFigure on Figure {
    key
    label
    value
    printed
  }
`)

/** A longer list starts folded, so that it does not push the page's buttons out of sight. */
const MAX_UNFOLDED = 6

/** What a game's house rules change. It renders nothing if they change nothing. */
export function ChangedFigures({ figures }: { figures: readonly ChangedFigureFragment[] }): ReactNode {
  if (figures.length === 0) return null
  return (
    <details open={figures.length <= MAX_UNFOLDED}>
      <summary>
        {t('Changed figures', 'Изменённые числа')}: {figures.length}
      </summary>
      <table className="ledger">
        <thead>
          <tr>
            <th>{t('Figure', 'Что')}</th>
            <th className="number">{t('Printed', 'Было')}</th>
            <th className="number">{t('Now', 'Стало')}</th>
          </tr>
        </thead>
        <tbody>
          {figures.map(({ key, label, printed, value }) => (
            <tr key={key}>
              <th scope="row">{label}</th>
              <td className="number faint">{money(printed)}</td>
              <td className="number">
                <b>{money(value)}</b>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  )
}
