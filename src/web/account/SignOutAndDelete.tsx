import { type ReactNode, useState } from 'react'
import { useLocation } from 'wouter'
import { hasCode, request } from '../api/request'
import { session } from '../api/session'
import { graphql } from '../generated'
import type { AccountFragment } from '../generated/graphql'
import { t } from '../language/language'
import { Confirm } from '../ui/Confirm'
import { Panel } from '../ui/Panel'
import { CurrentPassword } from './CurrentPassword'

const SIGN_OUT = graphql(`
  mutation SignOut {
    signOut
  }
`)

const DELETE = graphql(`
  mutation DeleteAccount($password: String) {
    deleteAccount(input: { password: $password })
  }
`)

export function SignOutAndDelete({ profile: { hasPassword } }: { profile: AccountFragment }): ReactNode {
  const [password, setPassword] = useState('')
  const [, navigate] = useLocation()

  function leave(): void {
    session.set(null)
    navigate('/')
  }

  async function signOut(): Promise<void> {
    await request(SIGN_OUT, {}).catch((error: unknown) => {
      if (!hasCode(error, 'UNAUTHENTICATED')) throw error
    })
    leave()
  }

  return (
    <Panel title={t('Leaving', 'Выход')} colour="red">
      <div className="row">
        <Confirm action={t('Sign out', 'Выйти')} onConfirm={signOut}>
          <p>
            {hasPassword
              ? t('Your name and password will let you back in.', 'Войти снова можно по имени и паролю.')
              : t(
                  'You have no password. Without a confirmed mail address or another device, you cannot get back in.',
                  'У вас нет пароля. Без подтверждённой почты или другого устройства войти снова не получится.',
                )}
          </p>
        </Confirm>
        <Confirm
          action={t('Delete the account', 'Удалить аккаунт')}
          onConfirm={() => request(DELETE, { password: password || null }).then(leave)}
        >
          <p>
            {t(
              'Your name and personal data go for good, and a bot plays out your games.',
              'Имя и личные данные исчезнут навсегда, а ваши партии доиграет бот.',
            )}
          </p>
          {hasPassword && <CurrentPassword value={password} onChange={setPassword} />}
        </Confirm>
      </div>
    </Panel>
  )
}
