import { type ReactNode, useState } from 'react'
import { request } from '../api/request'
import { graphql } from '../generated'
import { t } from '../language/language'
import { ActionForm } from '../ui/ActionForm'
import { Panel } from '../ui/Panel'
import { TextField } from '../ui/TextField'

const ASK = graphql(`
  mutation RequestSignInLink($address: String!) {
    requestSignInLink(input: { address: $address })
  }
`)

export function ByMail(): ReactNode {
  const [address, setAddress] = useState('')
  return (
    <Panel title={t('Without a password', 'Без пароля')}>
      <ActionForm
        action={t('Mail me a link', 'Прислать ссылку')}
        onSubmit={() => request(ASK, { address }, '')}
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
