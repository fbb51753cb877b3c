import { type ReactNode, useState } from 'react'
import { request } from '../api/request'
import { graphql } from '../generated'
import { t } from '../language/language'
import { ActionForm } from '../ui/ActionForm'
import { Panel } from '../ui/Panel'
import { TextField } from '../ui/TextField'
import { CurrentPassword } from './CurrentPassword'
import type { ProfileProps } from './Profile'

const CHANGE = graphql(`
  mutation ChangePassword($input: ChangePasswordInput!) {
    changePassword(input: $input) {
      id
    }
  }
`)

export function Password({ profile, onChange }: ProfileProps): ReactNode {
  const [current, setCurrent] = useState('')
  const [newPassword, setNewPassword] = useState('')

  async function change(): Promise<void> {
    await request(CHANGE, { input: { currentPassword: current || null, newPassword } })
    setCurrent('')
    setNewPassword('')
    await onChange()
  }

  return (
    <Panel title={t('Password', 'Пароль')}>
      <ActionForm
        action={t('Set the password', 'Задать пароль')}
        onSubmit={change}
        done={t(
          'The password is set, and your other devices are signed out.',
          'Пароль задан, на других устройствах нужно войти заново.',
        )}
      >
        {/* For password managers. */}
        <input hidden readOnly autoComplete="username" value={profile.name} />
        {profile.hasPassword && <CurrentPassword value={current} onChange={setCurrent} />}
        <TextField
          label={t('New password', 'Новый пароль')}
          hint={t('At least 8 characters.', 'Не короче 8 знаков.')}
          type="password"
          autoComplete="new-password"
          minLength={8}
          maxLength={256}
          required
          value={newPassword}
          onChange={setNewPassword}
        />
      </ActionForm>
    </Panel>
  )
}
