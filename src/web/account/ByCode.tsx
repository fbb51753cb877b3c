import { type ReactNode, useState } from 'react'
import { request } from '../api/request'
import { withSignInKey } from '../api/retry'
import { type Session, session } from '../api/session'
import { graphql } from '../generated'
import { t } from '../language/language'
import { ActionForm } from '../ui/ActionForm'
import { Panel } from '../ui/Panel'
import { TaskButton } from '../ui/TaskButton'
import { TextField } from '../ui/TextField'
import { deviceName } from './device'

const SIGN_IN = graphql(`
  mutation SignInWithLink($input: SignInWithLinkInput!) {
    signInWithLink(input: $input) {
      token
      user {
        id
        name
      }
    }
  }
`)

interface Props {
  /** From the page's address. Without one, the reader can paste a link. */
  code: string
  onSignIn: (session: Session, spentRecoveryLink: boolean) => void
}

/**
 * Signs in with a link's code. It waits for a click, so that a mail scanner or a link preview cannot spend the code.
 */
export function ByCode({ code, onSignIn }: Props): ReactNode {
  const [pasted, setPasted] = useState('')

  async function signIn(code: string): Promise<void> {
    const input = { code, tokenName: deviceName(), replaces: session.get()?.token }
    const reply = await withSignInKey((idempotencyKey) =>
      request(SIGN_IN, { input: { ...input, idempotencyKey } }, ''),
    )
    onSignIn(reply.signInWithLink, code.startsWith('mkr_'))
  }

  if (code) {
    return (
      <Panel title={t('By your link', 'По вашей ссылке')} colour="red">
        <TaskButton variant="primary" onClick={() => signIn(code)}>
          {t('Sign in on this device', 'Войти на этом устройстве')}
        </TaskButton>
      </Panel>
    )
  }
  return (
    <Panel title={t('By a link', 'По ссылке')}>
      <ActionForm
        action={t('Use the link', 'Войти по ссылке')}
        onSubmit={() => signIn(pasted.replace(/^.*#/, '').trim())}
      >
        <TextField
          label={t('Recovery link or sign-in link', 'Запасная ссылка или ссылка для входа')}
          hint={t(
            'Have none? Get one on a device that remembers you, under Settings, Access.',
            'Нет ссылки? Возьмите её на устройстве, которое вас помнит: «Настройки», затем «Доступ».',
          )}
          autoComplete="off"
          required
          value={pasted}
          onChange={setPasted}
        />
      </ActionForm>
    </Panel>
  )
}
