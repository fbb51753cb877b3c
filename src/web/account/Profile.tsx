import { type ReactNode, useState } from 'react'
import { Link } from 'wouter'
import { request } from '../api/request'
import { session } from '../api/session'
import { graphql } from '../generated'
import type { Language } from '../generated/graphql'
import { NameField } from '../join/NameField'
import { t } from '../language/language'
import { ActionForm } from '../ui/ActionForm'
import { Select } from '../ui/fields'
import { Panel } from '../ui/Panel'
import type { ProfileProps } from './useProfile'

const RENAME = graphql(`
  mutation ChangeName($name: String!) {
    changeName(input: { name: $name }) {
      id
      name
    }
  }
`)

const UPDATE = graphql(`
  mutation UpdateProfile($input: UpdateProfileInput!) {
    updateProfile(input: $input) {
      id
    }
  }
`)

/** A field shows what the server has until it is edited, so that saving never undoes a change made elsewhere. */
export function Profile({ profile, onChange }: ProfileProps): ReactNode {
  const [name, setName] = useState<string>()
  const [language, setLanguage] = useState<Language>()
  const [timeZone, setTimeZone] = useState<string>()
  const zones = [...new Set(['UTC', profile.timeZone, ...Intl.supportedValuesOf('timeZone')])].sort()

  async function save(): Promise<void> {
    if (name !== undefined) {
      const { changeName: user } = await request(RENAME, { name })
      const current = session.get()
      if (current) session.set({ ...current, user })
    }
    await request(UPDATE, { input: { language, timeZone } })
    await onChange()
    for (const reset of [setName, setLanguage, setTimeZone]) reset(undefined)
  }

  return (
    <Panel title={t('Profile', 'Профиль')}>
      {profile.isAdmin && <Link href="/admin">{t('Operator’s dashboard', 'Пульт оператора')}</Link>}
      <ActionForm action={t('Save', 'Сохранить')} done={t('Saved.', 'Сохранено.')} onSubmit={save}>
        <NameField
          value={name ?? profile.name}
          onChange={setName}
          hint={t(
            'A new name shows in past games too, and is the one to sign in with.',
            'Новое имя появится и в прошлых играх. Входить нужно будет под ним.',
          )}
        />
        <div className="columns">
          <Select
            label={t('Language of messages', 'Язык уведомлений')}
            value={language ?? profile.language}
            onChange={setLanguage}
            options={[
              ['RU', 'Русский'],
              ['EN', 'English'],
            ]}
          />
          <Select
            label={t('Time zone', 'Часовой пояс')}
            value={timeZone ?? profile.timeZone}
            onChange={setTimeZone}
            options={zones.map((zone) => [zone, zone.replaceAll('_', ' ')])}
          />
        </div>
      </ActionForm>
    </Panel>
  )
}
