import { type ReactNode, useState } from 'react'
import { request } from '../api/request'
import { LIVE, refetch, useQuery } from '../api/useQuery'
import { graphql } from '../generated'
import { t } from '../language/language'
import { Panel } from '../ui/Panel'
import { TextField } from '../ui/TextField'
import { ProvenForm } from './ProvenForm'

const CHANGE = graphql(`
  mutation ChangePassword($input: ChangePasswordInput!) {
    changePassword(input: $input) {
      id
    }
  }
`)

const EFFECTS = graphql(`
  query PasswordEffects {
    passwordChangeEffects {
      signIns
      webhookUrls
      recoveryLink
    }
  }
`)

export function Password({ name }: { name: string }): ReactNode {
  const [newPassword, setNewPassword] = useState('')

  async function change(currentPassword: string | null): Promise<void> {
    await request(CHANGE, { input: { currentPassword, newPassword } })
    setNewPassword('')
    await refetch('PasswordEffects', 'OwnTokens')
  }

  return (
    <Panel title={t('Password', 'Пароль')}>
      <ProvenForm
        action={t('Set the password', 'Задать пароль')}
        onSubmit={change}
        done={t(
          'The password is set, and your other devices are signed out.',
          'Пароль задан, на других устройствах нужно войти заново.',
        )}
      >
        <Warning />
        {/* For password managers. */}
        <input hidden readOnly autoComplete="username" value={name} />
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
      </ProvenForm>
    </Panel>
  )
}

/** What a new password would end. Renders nothing if it would end nothing. */
function Warning(): ReactNode {
  const effects = useQuery(EFFECTS, {}, LIVE).data?.passwordChangeEffects
  if (!effects || (effects.signIns === 0 && !effects.recoveryLink)) return null
  const { signIns, webhookUrls, recoveryLink } = effects
  return (
    <div className="notice stack">
      {signIns > 0 && (
        <p>
          {t(
            `A new password signs out your other devices (${signIns}) and ends their push notifications.`,
            `С новым паролем на других устройствах (${signIns}) придётся войти заново и снова включить push-уведомления.`,
          )}
        </p>
      )}
      {webhookUrls.length > 0 && (
        <p>
          {t('It switches off the webhooks that they set up', 'Отключатся настроенные с них вебхуки')}:{' '}
          <code>{webhookUrls.join(', ')}</code>
        </p>
      )}
      {recoveryLink && (
        <p>
          {t(
            'Your recovery link comes from another sign-in, and will stop working. Make a new one.',
            'Запасная ссылка создана при другом входе и перестанет действовать. Создайте новую.',
          )}
        </p>
      )}
    </div>
  )
}
