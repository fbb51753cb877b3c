import type { ReactNode } from 'react'
import { useLocation } from 'wouter'
import { hasCode, request } from '../api/request'
import { endedSession, session } from '../api/session'
import { graphql } from '../generated'
import { t } from '../language/language'
import { Confirm } from '../ui/Confirm'
import { Panel } from '../ui/Panel'
import { ProvenConfirm } from './ProvenForm'
import type { ProfileProps } from './useProfile'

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

export function SignOutAndDelete({ profile }: Pick<ProfileProps, 'profile'>): ReactNode {
  const [, navigate] = useLocation()

  function leave(): void {
    session.set(null)
    // A request that was under way may have noticed first.
    if (!endedSession.get()?.isSuspended) endedSession.set(null)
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
          <p>{wayBack(profile)}</p>
        </Confirm>
        <ProvenConfirm
          action={t('Delete the account', 'Удалить аккаунт')}
          onConfirm={(password) => request(DELETE, { password }).then(leave)}
        >
          <p>
            {t(
              'Your name and personal data go for good, and a bot plays out your games.',
              'Имя и личные данные исчезнут навсегда, а ваши партии доиграет бот.',
            )}
          </p>
        </ProvenConfirm>
      </div>
    </Panel>
  )
}

function wayBack({ hasPassword, recoveryLinkCreatedAt }: ProfileProps['profile']): string {
  if (hasPassword)
    return t('Your name and password will let you back in.', 'Войти снова можно по имени и паролю.')
  if (recoveryLinkCreatedAt)
    return t(
      'You have no password. Make sure that you still have your recovery link.',
      'У вас нет пароля. Проверьте, сохранилась ли у вас запасная ссылка.',
    )
  return t(
    'You have no password and no recovery link. Without a confirmed mail address or another device, you cannot get back in.',
    'У вас нет ни пароля, ни запасной ссылки. Без подтверждённой почты или другого устройства войти снова не получится.',
  )
}
