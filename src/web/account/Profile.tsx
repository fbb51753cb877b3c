import { type ReactNode, useState } from 'react'
import { Link } from 'wouter'
import { request } from '../api/request'
import { graphql } from '../generated'
import type { AccountFragment } from '../generated/graphql'
import { t } from '../language/language'
import { ActionForm } from '../ui/ActionForm'
import { Select } from '../ui/fields'
import { Panel } from '../ui/Panel'

graphql(`
  fragment Account on Profile {
    name
    language
    timeZone
    hasPassword
    isAdmin
  }
`)

const UPDATE = graphql(`
  mutation UpdateProfile($input: UpdateProfileInput!) {
    updateProfile(input: $input) {
      id
    }
  }
`)

export interface ProfileProps {
  profile: AccountFragment
  onChange: () => Promise<unknown>
}

export function Profile({ profile, onChange }: ProfileProps): ReactNode {
  const [language, setLanguage] = useState(profile.language)
  const [timeZone, setTimeZone] = useState(profile.timeZone)
  const zones = [...new Set(['UTC', profile.timeZone, ...Intl.supportedValuesOf('timeZone')])].sort()

  return (
    <Panel title={t('Profile', 'Профиль')}>
      <p className="row apart">
        <b>{profile.name}</b>
        {profile.isAdmin && <Link href="/admin">{t('Operator’s dashboard', 'Пульт оператора')}</Link>}
      </p>
      <ActionForm
        action={t('Save', 'Сохранить')}
        done={t('Saved.', 'Сохранено.')}
        onSubmit={() => request(UPDATE, { input: { language, timeZone } }).then(() => onChange())}
      >
        <div className="columns">
          <Select
            label={t('Language of messages', 'Язык уведомлений')}
            value={language}
            onChange={setLanguage}
            options={[
              ['RU', 'Русский'],
              ['EN', 'English'],
            ]}
          />
          <Select
            label={t('Time zone', 'Часовой пояс')}
            value={timeZone}
            onChange={setTimeZone}
            options={zones.map((zone) => [zone, zone.replaceAll('_', ' ')])}
          />
        </div>
      </ActionForm>
    </Panel>
  )
}
