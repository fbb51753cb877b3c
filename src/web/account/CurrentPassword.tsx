import type { ReactNode } from 'react'
import { t } from '../language/language'
import { TextField } from '../ui/TextField'

/** Asks for the current password, so that a stolen token is not enough for a sensitive change. */
export function CurrentPassword(props: { value: string; onChange: (password: string) => void }): ReactNode {
  return (
    <TextField
      label={t('Current password', 'Нынешний пароль')}
      hint={t(
        'Not needed for 15 minutes after signing in by a mailed link or your recovery link.',
        'Не нужен 15 минут после входа по ссылке из письма или запасной ссылке.',
      )}
      type="password"
      autoComplete="current-password"
      {...props}
    />
  )
}
