import { type ReactNode, useState } from 'react'
import { ProvenForm } from '../account/ProvenForm'
import { request } from '../api/request'
import { graphql } from '../generated'
import { t } from '../language/language'
import { TextField } from '../ui/TextField'

const SET_MAIL = graphql(`
  mutation SetMailAddress($address: String!, $password: String) {
    setMailAddress(input: { address: $address, password: $password }) {
      available
    }
  }
`)

interface Props {
  action: string
  onChange: () => Promise<unknown>
  children?: ReactNode
}

/** Sets a first address, or another. */
export function MailForm({ action, onChange, children }: Props): ReactNode {
  const [address, setAddress] = useState('')
  return (
    <ProvenForm
      action={action}
      onSubmit={(password) => request(SET_MAIL, { address, password }).then(onChange)}
    >
      {children}
      <TextField
        label={t('Mail address', 'Адрес почты')}
        hint={t('It also lets you sign in without a password.', 'По нему же можно входить без пароля.')}
        type="email"
        autoComplete="email"
        required
        value={address}
        onChange={setAddress}
      />
    </ProvenForm>
  )
}
