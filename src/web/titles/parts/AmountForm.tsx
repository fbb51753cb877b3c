import type { ReactNode } from 'react'
import { useGameContext } from '../../game/context'
import type { ActionFragment } from '../../generated/graphql'
import { money } from '../../language/format'
import { t } from '../../language/language'
import { amountIn, type Range } from '../../ui/amount'
import { AmountInput } from '../../ui/AmountInput'
import './parts.css'

interface Props {
  action: ActionFragment
  range: Range
  /** What the box counts. */
  label: string
  typed: string
  onType: (typed: string) => void
  main?: boolean
  /** The button's caption for an amount that is in range. */
  caption: (amount: number) => ReactNode
}

/** An action with an amount, whose button says what the typed amount comes to. */
export function AmountForm({ action, range, label, typed, onType, main, caption }: Props): ReactNode {
  const { player } = useGameContext()
  const amount = amountIn(typed, range)
  return (
    <form
      className="amount-form"
      onSubmit={(event) => {
        event.preventDefault()
        if (amount !== null) player.play({ kind: action.kind, target: action.target, amount })
      }}
    >
      <AmountInput label={label} required {...range} typed={typed} onType={onType} />
      <button className={main ? 'button primary' : 'button'} aria-disabled={player.busy}>
        <span aria-live="polite">{amount === null ? action.label : caption(amount)}</span>
      </button>
      <small>
        {label}: {money(range.min)}–{money(range.max)}{' '}
        <button type="button" className="link" onClick={() => onType(String(range.max))}>
          {t('the most', 'максимум')}
        </button>
      </small>
      {action.warning && <p className="warning">{action.warning}</p>}
    </form>
  )
}
