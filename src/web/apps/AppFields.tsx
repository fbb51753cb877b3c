import type { ReactNode } from 'react'
import { t } from '../language/language'
import { Field } from '../ui/fields'
import { TextField } from '../ui/TextField'

export interface TypedApp {
  name: string
  addresses: string
}

export function inputOf({ name, addresses }: TypedApp): { name: string; redirectUris: string[] } {
  return { name, redirectUris: addresses.split(/,?\s+/).filter(Boolean) }
}

export function AppFields({
  value,
  onChange,
}: {
  value: TypedApp
  onChange: (value: TypedApp) => void
}): ReactNode {
  return (
    <>
      <TextField
        label={t('Name of the app', 'Название приложения')}
        maxLength={40}
        required
        value={value.name}
        onChange={(name) => onChange({ ...value, name })}
      />
      <Field
        label={t('Redirect addresses', 'Адреса возврата')}
        hint={t(
          'One on each line: https://…, http://127.0.0.1/… or com.example.app:/…',
          'По одному в строке: https://…, http://127.0.0.1/… или com.example.app:/…',
        )}
      >
        <textarea
          rows={3}
          required
          autoCapitalize="none"
          spellCheck={false}
          value={value.addresses}
          onChange={({ target }) => onChange({ ...value, addresses: target.value })}
        />
      </Field>
    </>
  )
}
