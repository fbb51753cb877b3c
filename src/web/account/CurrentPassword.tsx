import type { ReactNode } from 'react'
import { worded } from '../api/worded'
import { t } from '../language/language'
import { TextField } from '../ui/TextField'

/** Asks for the current password, so that a stolen token is not enough for a sensitive change. */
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

/** What stands in for the password of an account that has only a mail address. */
export function needsMailedLink(): (error: unknown) => never {
  return worded(
    'FORBIDDEN',
    t(
      'To show that it is you, sign in again by a mailed link, and do this within 15 minutes.',
      'Чтобы подтвердить, что это вы, войдите заново по ссылке из письма и повторите в течение 15 минут.',
    ),
  )
}

export function noProof(hasPassword: boolean): (error: unknown) => never {
  return hasPassword ? wrongPassword() : needsMailedLink()
}
