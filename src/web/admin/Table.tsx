import type { ReactNode } from 'react'
import { t } from '../language/language'

export interface Column<Row> {
  name: string
  cell: (row: Row) => ReactNode
  /** Numbers stand to the right; a wide cell takes a whole line on a phone. */
  kind?: 'number' | 'wide'
}

interface Props<Row> {
  title: string
  rows: readonly Row[]
  keyOf: (row: Row) => string
  columns: Column<Row>[]
}

/** On a phone each row folds into a block, with the names of the columns inside it. */
export function Table<Row>({ title, rows, keyOf, columns }: Props<Row>): ReactNode {
  return (
    <section className="stack">
      <h2>{title}</h2>
      {rows.length === 0 ? (
        <p className="faint">{t('None.', 'Пусто.')}</p>
      ) : (
        <table className="ledger folding" aria-label={title}>
          <thead>
            <tr>
              {columns.map(({ name, kind }) => (
                <th key={name} className={kind}>
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={keyOf(row)}>
                {columns.map(({ name, cell, kind }) => (
                  <td key={name} className={kind} data-name={name}>
                    {cell(row)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  )
}
