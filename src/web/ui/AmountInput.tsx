import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react'
import { money } from '../language/format'
import { t } from '../language/language'
import { parseSum } from '../language/parseSum'
import { amountIn, type Range } from './amount'

interface Props extends Partial<Range> {
  typed: string
  onType: (typed: string) => void
  /** Its name, unless it is inside a label. */
  label?: string
  required?: boolean
  placeholder?: string
}

const ARROWS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 }

function rule({ min, max, step }: Range): string {
  const to = max < Infinity ? t(` to ${money(max)}`, ` до ${money(max)}`) : ''
  const by = step > 1 ? t(`, in steps of ${money(step)}`, `, с шагом ${money(step)}`) : ''
  return `${t('A whole number from', 'Целое число от')} ${money(min)}${to}${by}.`
}

/** A box for a whole number. A browser's own would drop `20 000`, or read `20.000` as twenty. */
export function AmountInput(props: Props): ReactNode {
  const { typed, onType, label, min = 0, max = Infinity, step = 1, required, placeholder } = props
  const range = { min, max, step }
  const amount = parseSum(typed)
  const isFine = amountIn(typed, range) !== null || (typed.trim() === '' && !required)
  const complaint = isFine ? '' : rule(range)
  const box = useRef<HTMLInputElement>(null)
  useEffect(() => box.current?.setCustomValidity(complaint), [complaint])

  function turn(event: KeyboardEvent): void {
    const way = ARROWS[event.key]
    if (!way) return
    event.preventDefault()
    onType(String(amount === null ? min : Math.max(min, Math.min(max, amount + way * step))))
  }

  return (
    <input
      ref={box}
      role="spinbutton"
      inputMode="numeric"
      autoComplete="off"
      aria-label={label}
      aria-valuemin={min}
      aria-valuemax={max < Infinity ? max : undefined}
      aria-valuenow={amount ?? undefined}
      required={required}
      placeholder={placeholder}
      value={typed}
      onChange={({ target }) => onType(target.value)}
      onKeyDown={turn}
    />
  )
}
