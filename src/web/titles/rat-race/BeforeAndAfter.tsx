import type { CSSProperties, ReactNode } from 'react'
import type { RacerFragment, RatRaceNeed } from '../../generated/graphql'
import { compact, money } from '../../language/format'
import { language, t } from '../../language/language'
import { useTitleState } from '../parts/useTitleState'
import type { Totals } from './outlook'
import { needNames } from './words'
import '../parts/parts.css'
import './sheet.css'

export interface Outcome {
  name: string
  totals: Totals
  meets?: RatRaceNeed
}

interface Props {
  racer: RacerFragment
  now: Totals
  outcomes: Outcome[]
}

/** The sheet as it is, beside what each option would make of it. */
export function BeforeAndAfter({ racer, now, outcomes }: Props): ReactNode {
  const { cashToMoveUp, cashflowToMoveUp } = useTitleState('RatRaceState')
  const columns: Outcome[] = [{ name: t('Now', 'Сейчас'), totals: now }, ...outcomes]

  function row(name: string, line: keyof Totals, show: (sum: number) => ReactNode = money): ReactNode {
    return (
      <tr>
        <th scope="row">{name}</th>
        {columns.map(({ totals }, column) => {
          const gain = (totals[line] - now[line]) * (line === 'expenses' ? -1 : 1)
          return (
            <td key={column} className={`number ${gain > 0 ? 'rise' : gain < 0 ? 'fall' : ''}`}>
              {show(totals[line])}
            </td>
          )
        })}
      </tr>
    )
  }

  return (
    <table className="ledger tight outlook" aria-label={t('Before and after', 'До и после')}>
      <thead>
        <tr>
          <th>{t('My sheet, $', 'Мой баланс, $')}</th>
          {columns.map(({ name }, column) => (
            <th key={column} className="number">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {row(t('Cash', 'Наличные'), 'cash')}
        {row(t('Cashflow', 'Поток'), 'cashflow')}
        {row(t('Income', 'Доходы'), 'income')}
        {row(t('Expenses', 'Расходы'), 'expenses')}
        {racer.ring === 'INNER' && (
          <>
            {row(
              t(`Goal: ${compact(cashToMoveUp)} cash`, `Цель: ${compact(cashToMoveUp)} наличных`),
              'cash',
              (sum) => (
                <Progress part={sum / cashToMoveUp} />
              ),
            )}
            {row(
              t(`Goal: ${compact(cashflowToMoveUp)} a month`, `Цель: поток ${compact(cashflowToMoveUp)}`),
              'cashflow',
              (sum) => (
                <Progress part={sum / cashflowToMoveUp} />
              ),
            )}
          </>
        )}
        {outcomes.some(({ meets }) => meets) && (
          <tr>
            <th scope="row">{t('Goal met', 'Шаг к цели')}</th>
            {columns.map(({ meets }, column) => (
              <td key={column} className="number rise met">
                {meets && needNames()[meets]}
              </td>
            ))}
          </tr>
        )}
      </tbody>
    </table>
  )
}

function Progress({ part }: { part: number }): ReactNode {
  // Rounded down, so that it never shows a goal as reached too soon.
  const shown = Math.floor(Math.min(1, Math.max(0, part)) * 1000) / 1000
  return (
    <span className="progress" style={{ '--part': `${shown * 100}%` } as CSSProperties}>
      {shown.toLocaleString(language.get(), { style: 'percent', maximumFractionDigits: 1 })}
    </span>
  )
}
