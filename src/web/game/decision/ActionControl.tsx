import { type ReactNode, useId, useState } from 'react'
import { hasCode } from '../../api/request'
import type { ActionFragment } from '../../generated/graphql'
import { money, signed } from '../../language/format'
import { t } from '../../language/language'
import { parseSum } from '../../language/parseSum'
import { AmountInput } from '../../ui/AmountInput'
import { Dialog } from '../../ui/Dialog'
import { Problem } from '../../ui/Problem'
import { useGameContext } from '../context'

interface Props {
  action: ActionFragment
  main?: boolean
  /** Whether it is no longer legal, and only holds its place. */
  isGone?: boolean
  /** The id of the element that shows its warning, if that is not to stand under the button. */
  warningId?: string
}

/** A legal action as a button, with a box for its amount if it needs one. */
export function ActionControl({ action, main, isGone = false, warningId }: Props): ReactNode {
  const { player, theme } = useGameContext()
  const { kind, target, label, warning, amount: range } = action
  const ownId = useId()
  const [amount, setAmount] = useState(String(range?.min))

  const [isAsking, setAsking] = useState(false)
  const confirmation = theme.confirmations?.[kind]
  const play = (): void => player.play({ kind, target, amount: range && parseSum(amount) })

  // A disabled button would drop the keyboard's focus.
  const button = (
    <button
      className={`button ${main ? 'primary' : ''} ${isGone ? 'gone' : ''}`}
      aria-disabled={player.busy || isGone}
      aria-describedby={warning && !isGone ? (warningId ?? ownId) : undefined}
    >
      <span>{label}</span>
      <Effects action={action} />
    </button>
  )

  return (
    <form
      className={range ? 'action with-amount' : 'action'}
      onSubmit={(event) => {
        event.preventDefault()
        if (isGone) return
        if (confirmation) setAsking(true)
        else play()
      }}
    >
      {range && (
        <label>
          <span className="unseen">{label}: </span>
          <AmountInput required {...range} typed={amount} onType={setAmount} />
          <small>
            {money(range.min)}–{money(range.max)}
          </small>
        </label>
      )}
      {button}
      {warning && !warningId && (
        <p id={ownId} className="warning">
          {warning}
        </p>
      )}
      {isAsking && (
        <Dialog title={label} onClose={() => setAsking(false)}>
          <p>{confirmation?.()}</p>
          {warning && <p className="warning">{warning}</p>}
          <div className="button-row">
            <button type="button" className="button" onClick={() => setAsking(false)}>
              {t('No', 'Нет')}
            </button>
            <button
              type="button"
              className="button primary"
              onClick={() => {
                setAsking(false)
                play()
              }}
            >
              {t('Yes', 'Да')}
            </button>
          </div>
        </Dialog>
      )}
    </form>
  )
}

/** What the action does to cash and to income, unless its label already names the sum. */
function Effects({ action: { label, cashDelta, cashflowDelta } }: { action: ActionFragment }): ReactNode {
  const isNamed = (sum: number): boolean => label.replace(/\D/g, '').includes(String(Math.abs(sum)))
  const effects = [
    cashDelta && !isNamed(cashDelta) && signed(cashDelta),
    cashflowDelta && `${signed(cashflowDelta)} ${t('a month', 'в месяц')}`,
  ].filter(Boolean)
  return effects.length > 0 && <span className="effects">{effects.join(', ')}</span>
}

export function MoveProblem(): ReactNode {
  const { error } = useGameContext().player
  if (!hasCode(error, 'STALE_DECISION')) return <Problem error={error} />
  return (
    <p className="notice" role="alert">
      {t(
        'That question had already been answered: on another device, by your orders or by the clock. Your move was not made, and the page now shows the game as it stands.',
        'На этот вопрос уже ответили: с другого устройства, по вашим поручениям или по истечении времени. Ход не сделан, а страница обновлена.',
      )}
    </p>
  )
}
