import { type ReactNode, useState } from 'react'
import type { Discretion, Habit } from '../../generated/graphql'
import { t } from '../../language/language'
import { NumberField } from '../../ui/fields'

export const ask = (): ['ASK', string] => ['ASK', t('Ask me', 'Спрашивать меня')]
const never = (): ['NEVER', string] => ['NEVER', t('Never', 'Никогда')]

export const habits = (): [Habit, string][] => [
  ['ALWAYS', t('Whenever I can afford it', 'Всегда, когда по карману')],
  never(),
  ask(),
]

export const discretions = (): [Discretion, string][] => [
  ['AUTO', t('When it pays', 'Когда выгодно')],
  never(),
  ask(),
]

export function toggled<Item>(items: Item[], item: Item): Item[] {
  return items.includes(item) ? items.filter((each) => each !== item) : [...items, item]
}

interface AmountProps {
  label: string
  min?: number
  max?: number
  value: number
  onChange: (value: number) => void
}

/** A number that must be given, though its box may be empty while it is typed. */
export function Amount({ value, onChange, ...field }: AmountProps): ReactNode {
  const [isEmpty, setEmpty] = useState(false)
  return (
    <NumberField
      {...field}
      required
      value={isEmpty ? null : value}
      onChange={(typed) => {
        setEmpty(typed === null)
        if (typed !== null) onChange(typed)
      }}
    />
  )
}
