import type { ReactNode } from 'react'
import { Check } from './fields'

interface Props<Value> {
  label: string
  options: [value: Value, name: string][]
  value: Value[]
  onChange: (value: Value[]) => void
}

/** Any number of the options. */
export function Checks<Value extends string>({ label, options, value, onChange }: Props<Value>): ReactNode {
  return (
    <fieldset>
      <legend>{label}</legend>
      <div className="columns checks">
        {options.map(([option, name]) => (
          <Check
            key={option}
            label={name}
            value={value.includes(option)}
            onChange={(on) => onChange(on ? [...value, option] : value.filter((each) => each !== option))}
          />
        ))}
      </div>
    </fieldset>
  )
}
