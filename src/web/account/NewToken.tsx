import { type ReactNode, useState } from 'react'
import { request } from '../api/request'
import { graphql } from '../generated'
import type { TokenScope } from '../generated/graphql'
import { t } from '../language/language'
import { ActionForm } from '../ui/ActionForm'
import { Checks } from '../ui/Checks'
import { Copyable } from '../ui/Copyable'
import { Select } from '../ui/fields'
import { TextField } from '../ui/TextField'

const CREATE = graphql(`
  mutation CreateToken($input: CreateTokenInput!) {
    createToken(input: $input) {
      secret
    }
  }
`)

export function powers(): [TokenScope, string][] {
  return [
    ['READ', t('Read', 'Читать')],
    ['PLAY', t('Play', 'Играть')],
    ['ADMIN', t('Run the server', 'Управлять сервером')],
  ]
}

export function NewToken({
  isAdmin,
  onMade,
}: {
  isAdmin: boolean
  onMade: () => Promise<unknown>
}): ReactNode {
  const [name, setName] = useState('')
  const [scopes, setScopes] = useState<TokenScope[]>([])
  const [days, setDays] = useState(0)
  const [secret, setSecret] = useState<string>()

  async function create(): Promise<void> {
    const expiresInSeconds = days === 0 ? null : days * 86_400
    const { createToken } = await request(CREATE, {
      input: { name, scopes: ['READ', ...scopes], expiresInSeconds },
    })
    setSecret(createToken.secret)
    setName('')
    await onMade()
  }

  return (
    <details>
      <summary>{t('A token for a program', 'Токен для программы')}</summary>
      <div className="stack">
        <ActionForm action={t('Make a token', 'Создать токен')} onSubmit={create}>
          <TextField
            label={t('Name of the token', 'Название токена')}
            maxLength={60}
            required
            value={name}
            onChange={setName}
          />
          <Checks
            label={t('Besides reading, it may', 'Кроме чтения, он может')}
            value={scopes}
            onChange={setScopes}
            options={powers().filter(([scope]) => scope === 'PLAY' || (scope === 'ADMIN' && isAdmin))}
          />
          <Select
            label={t('It works', 'Срок действия')}
            value={days}
            onChange={setDays}
            options={[
              [0, t('Until it is revoked', 'Пока не отозван')],
              [1, t('For a day', 'Сутки')],
              [7, t('For a week', 'Неделя')],
              [30, t('For 30 days', '30 дней')],
              [90, t('For 90 days', '90 дней')],
              [365, t('For a year', 'Год')],
            ]}
          />
        </ActionForm>
        {secret && (
          <Copyable label={t('The token, shown only once', 'Токен: он виден только сейчас')} value={secret} />
        )}
      </div>
    </details>
  )
}
