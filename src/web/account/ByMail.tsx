import { type ReactNode, useState } from 'react'
import { request } from '../api/request'
import { graphql } from '../generated'
import { t } from '../language/language'
import { ActionForm } from '../ui/ActionForm'
import { Panel } from '../ui/Panel'
import { TextField } from '../ui/TextField'
import { useCanMail } from './useCanMail'

export const MAIL_LINK = graphql(`
  mutation RequestSignInLink($address: String!, $next: String) {
    requestSignInLink(input: { address: $address, next: $next })
  }
`)

export function ByMail({ next }: { next: string | undefined }): ReactNode {
  const [address, setAddress] = useState('')
  if (!useCanMail()) return null
  return (
    <Panel title={t('By mail', 'По почте')}>
      <ActionForm
        action={t('Mail me a link', 'Прислать ссылку')}
        onSubmit={() => request(MAIL_LINK, { address, next }, '')}
        done={t(
          'If an account has confirmed this address, a link is on its way.',
          'Если этот адрес подтверждён в каком-то аккаунте, ссылка уже в пути.',
        )}
      >
        <TextField
          label={t('Mail address', 'Адрес почты')}
          type="email"
          autoComplete="email"
          required
          value={address}
          onChange={setAddress}
        />
      </ActionForm>
    </Panel>
  )
}
