import { type ReactNode, useState } from 'react'
import { request } from '../api/request'
import type { Session } from '../api/session'
import { graphql } from '../generated'
import { NameField } from '../join/NameField'
import { t } from '../language/language'
import { ActionForm } from '../ui/ActionForm'
import { Panel } from '../ui/Panel'
import { TextField } from '../ui/TextField'
import { deviceName } from './device'

const SIGN_IN = graphql(`
  mutation SignIn($input: SignInInput!) {
    signIn(input: $input) {
      token
      user {
        id
        name
      }
    }
  }
`)

export function ByPassword({ onSignIn }: { onSignIn: (session: Session) => void }): ReactNode {
  const [name, setName] = useState('')
  const [password, setPassword] = useState('')

  async function signIn(): Promise<void> {
    const input = { name, password, tokenName: deviceName() }
    // Send no token, since the one on this device may have been revoked.
    onSignIn((await request(SIGN_IN, { input }, '')).signIn)
  }

  return (
    <Panel title={t('By password', 'По паролю')}>
      <ActionForm action={t('Sign in', 'Войти')} onSubmit={signIn}>
        <NameField value={name} onChange={setName} />
        <TextField
          label={t('Password', 'Пароль')}
          type="password"
          autoComplete="current-password"
          required
          value={password}
          onChange={setPassword}
        />
      </ActionForm>
    </Panel>
  )
}
