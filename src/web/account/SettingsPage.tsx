import type { ReactNode } from 'react'
import { Redirect } from 'wouter'
import { useSession } from '../api/session'
import { useQuery } from '../api/useQuery'
import { ThemeChoice } from '../app/ThemeChoice'
import { graphql } from '../generated'
import { t } from '../language/language'
import { Channels } from '../notifications/Channels'
import { Times } from '../notifications/Times'
import { Loaded } from '../ui/Loaded'
import { Page } from '../ui/Page'
import { Panel } from '../ui/Panel'
import { Webhooks } from '../webhooks/Webhooks'
import { DeviceLink } from './DeviceLink'
import { SignOutAndDelete } from './SignOutAndDelete'
import { Password } from './Password'
import { Profile } from './Profile'
import { Tokens } from './Tokens'
import { Vacation } from './Vacation'

const PROFILE = graphql(`
  query OwnProfile {
    profile {
      ...Account
    }
  }
`)

export function SettingsPage(): ReactNode {
  const session = useSession()
  if (!session) return <Redirect to="/sign-in?next=/settings" replace />
  return <Settings key={session.user.id} />
}

function Settings(): ReactNode {
  const query = useQuery(PROFILE, {}, { keepPreviousData: true })
  return (
    <Page title={t('Settings', 'Настройки')}>
      <Loaded query={query}>
        {({ profile }) => (
          <div className="columns halves">
            <div className="stack">
              <Profile profile={profile} onChange={query.mutate} />
              <Panel title={t('This device', 'Это устройство')}>
                <ThemeChoice />
              </Panel>
              <Channels />
              <Times timeZone={profile.timeZone} />
              <Vacation />
            </div>
            <div className="stack">
              <Password profile={profile} onChange={query.mutate} />
              <Panel title={t('Another device', 'Другое устройство')}>
                <DeviceLink />
              </Panel>
              <Tokens isAdmin={profile.isAdmin} />
              <Webhooks />
              <SignOutAndDelete profile={profile} />
            </div>
          </div>
        )}
      </Loaded>
    </Page>
  )
}
