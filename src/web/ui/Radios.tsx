import { type ReactNode, useId } from 'react'

interface Props<Value> {
  label: string
  value: Value
  options: [value: Value, name: string, hint: string][]
  onChange: (value: Value) => void
}

/** A choice whose options each need a line of explanation. */
export function Radios<Value extends string>({ label, value, options, onChange }: Props<Value>): ReactNode {
  const group = useId()
  return (
    <div role="radiogroup" aria-label={label}>
      {options.map(([option, name, hint]) => (
        <label key={option} className="check">
          <input type="radio" name={group} checked={option === value} onChange={() => onChange(option)} />
          <span>
            {name} <small>{hint}</small>
          </span>
        </label>
      ))}
    </div>
  )
}
