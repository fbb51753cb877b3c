import type { ReactNode } from 'react'
import { t } from '../language/language'
import { TextField } from '../ui/TextField'

interface Props {
  value: string
  onChange: (name: string) => void
  hint?: string
  autoFocus?: boolean
}

export function NameField(props: Props): ReactNode {
  return (
    <TextField
      label={t('Your name', 'Ваше имя')}
      maxLength={40}
      autoComplete="username"
      required
      {...props}
    />
  )
}
