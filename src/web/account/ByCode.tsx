import type { ReactNode } from 'react'
import { request } from '../api/request'
import type { Session } from '../api/session'
import { graphql } from '../generated'
import { t } from '../language/language'
import { Panel } from '../ui/Panel'
import { TaskButton } from '../ui/TaskButton'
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

/**
 * Signs in with a link's code. It waits for a click, so that a mail scanner or a link preview cannot spend the code.
 */
export function ByCode({
  code,
  onSignIn,
}: {
  code: string
  onSignIn: (session: Session) => void
}): ReactNode {
  async function signIn(): Promise<void> {
    const input = { code, tokenName: deviceName() }
    onSignIn((await request(SIGN_IN, { input }, '')).signInWithLink)
  }

  return (
    <Panel title={t('By your link', 'По вашей ссылке')} colour="red">
      <TaskButton variant="primary" onClick={signIn}>
        {t('Sign in on this device', 'Войти на этом устройстве')}
      </TaskButton>
    </Panel>
  )
}
