import type { InputHTMLAttributes, ReactNode } from 'react'
import { Field } from './fields'

interface Props extends Omit<InputHTMLAttributes<HTMLInputElement>, 'onChange'> {
  label: string
  hint?: string
  value: string
  onChange: (value: string) => void
}

export function TextField({ label, hint, onChange, ...input }: Props): ReactNode {
  return (
    <Field label={label} hint={hint}>
      <input {...input} onChange={({ target }) => onChange(target.value)} />
    </Field>
  )
}
