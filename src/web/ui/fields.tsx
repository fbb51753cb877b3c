import { type ReactNode, useState } from 'react'
import type { Task } from '../api/useTask'
import { parseSum } from '../language/parseSum'
import { AmountInput } from './AmountInput'
import { Problem } from './Problem'

interface FormProps {
  task: Task
  onSubmit: () => Promise<unknown>
  children: ReactNode
}

/** Submits as a task, and shows the refusal below. */
export function Form({ task, onSubmit, children }: FormProps): ReactNode {
  return (
    <form
      className="stack"
      aria-busy={task.busy}
      onSubmit={(event) => {
        event.preventDefault()
        task.run(onSubmit)
      }}
    >
      {children}
      <Problem error={task.error} />
    </form>
  )
}

interface FieldProps {
  label: string
  hint?: string
  children: ReactNode
}

/** A label around one input. */
export function Field({ label, hint, children }: FieldProps): ReactNode {
  return (
    <label className="field">
      <span>{label}</span>
      {children}
      {hint && <small>{hint}</small>}
    </label>
  )
}

interface Control<Value> {
  label: string
  hint?: string
  value: Value
  onChange: (value: Value) => void
}

export function Check({ label, hint, value, onChange }: Control<boolean>): ReactNode {
  return (
    <label className="check">
      <input type="checkbox" checked={value} onChange={({ target }) => onChange(target.checked)} />
      <span>
        {label} {hint && <small>{hint}</small>}
      </span>
    </label>
  )
}

export function Select<Value extends string | number>(
  props: Control<Value> & { options: readonly (readonly [Value, string])[] },
): ReactNode {
  const { label, hint, value, options, onChange } = props
  return (
    <Field label={label} hint={hint}>
      <select value={value} onChange={({ target }) => onChange(options[target.selectedIndex]?.[0] ?? value)}>
        {options.map(([option, name]) => (
          <option key={option} value={option}>
            {name}
          </option>
        ))}
      </select>
    </Field>
  )
}

interface Range {
  min?: number
  max?: number
  step?: number
  required?: boolean
  placeholder?: string
}

/** A whole number; null while the box holds none. */
export function NumberField(props: Control<number | null> & Range): ReactNode {
  const { label, hint, value, onChange, ...range } = props
  const [typed, setTyped] = useState('')
  const read = parseSum(typed)
  // Half-typed text such as `20,0` stays, and the form cannot be sent with it.
  const isKept = read === null ? typed.trim() !== '' : read === value
  return (
    <Field label={label} hint={hint}>
      <AmountInput
        {...range}
        typed={isKept ? typed : String(value ?? '')}
        onType={(text) => {
          setTyped(text)
          onChange(parseSum(text))
        }}
      />
    </Field>
  )
}
