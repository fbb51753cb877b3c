import type { ReactNode } from 'react'
import { worded } from '../api/worded'
import { t } from '../language/language'
import { TextField } from '../ui/TextField'

/** Proof for a change that a stolen token must not be enough for. */
export function CurrentPassword(props: { value: string; onChange: (password: string) => void }): ReactNode {
  return (
    <TextField
      label={t('Current password', 'Нынешний пароль')}
      hint={t(
        'Not needed for 15 minutes after signing in by a mailed link.',
        'Не нужен 15 минут после входа по ссылке из письма.',
      )}
      type="password"
      autoComplete="current-password"
      {...props}
    />
  )
}

export function wrongPassword(): (error: unknown) => never {
  return worded('FORBIDDEN', t('The current password is wrong.', 'Нынешний пароль указан неверно.'))
}
