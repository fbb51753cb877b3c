import type { ReactNode } from 'react'
import { Redirect, useLocation, useParams } from 'wouter'
import { useSession } from '../api/session'
import { ThemeChoice } from '../app/ThemeChoice'
import { ConnectedApps } from '../apps/ConnectedApps'
import { OwnApps } from '../apps/OwnApps'
import { BotAccount } from '../bots/BotAccount'
import { t } from '../language/language'
import { Channels } from '../notifications/Channels'
import { Times } from '../notifications/Times'
import { BlockedPeople } from '../safety/BlockedPeople'
import { Loaded } from '../ui/Loaded'
import { Page } from '../ui/Page'
import { Panel } from '../ui/Panel'
import { type Tab, Tabs } from '../ui/Tabs'
import { Feed } from '../webhooks/Feed'
import { Webhooks } from '../webhooks/Webhooks'
import { DeviceLink } from './DeviceLink'
import { SignOutAndDelete } from './SignOutAndDelete'
import { Password } from './Password'
import { Profile } from './Profile'
import { RecoveryLink } from './RecoveryLink'
import { Tokens } from './Tokens'
import { type ProfileProps, useProfile } from './useProfile'
import { Vacation } from './Vacation'
import './settings.css'

export function SettingsPage(): ReactNode {
  const session = useSession()
  const [here] = useLocation()
  if (!session) return <Redirect to={`/sign-in?next=${here}`} replace />
  return <Settings key={session.user.id} />
}

/** The tab is part of the address, so that a link or a reload leads to it. */
function Settings(): ReactNode {
  const query = useProfile()
  const { tab = 'profile' } = useParams<{ tab?: string }>()
  const [, navigate] = useLocation()
  return (
    <Page title={t('Settings', 'Настройки')} narrow>
      <Loaded query={query}>
        {({ profile }) => (
          <div className="settings">
            <Tabs
              label={t('Settings', 'Настройки')}
              tabs={tabsOf({ profile, onChange: () => query.mutate() })}
              chosen={tab}
              onChoose={(id) => navigate(`/settings/${id}`, { replace: true })}
            />
          </div>
        )}
      </Loaded>
    </Page>
  )
}

function tabsOf({ profile, onChange }: ProfileProps): Tab[] {
  return [
    {
      id: 'profile',
      name: t('Profile', 'Профиль'),
      content: (
        <>
          <Profile profile={profile} onChange={onChange} />
          <Vacation />
          <BlockedPeople />
          <Panel title={t('This device', 'Это устройство')}>
            <ThemeChoice />
          </Panel>
          <SignOutAndDelete profile={profile} />
        </>
      ),
    },
    {
      id: 'notifications',
      name: t('Notifications', 'Уведомления'),
      content: (
        <>
          <Channels />
          <Times timeZone={profile.timeZone} />
        </>
      ),
    },
    {
      id: 'access',
      name: t('Access', 'Доступ'),
      content: (
        <>
          <RecoveryLink />
          <Password name={profile.name} />
          <Panel title={t('Another device', 'Другое устройство')}>
            <DeviceLink />
          </Panel>
          <ConnectedApps />
          <Tokens isAdmin={profile.isAdmin} />
          <OwnApps />
          <BotAccount profile={profile} onChange={onChange} />
        </>
      ),
    },
    {
      id: 'webhooks',
      name: t('Webhooks', 'Вебхуки'),
      content: (
        <>
          <Webhooks />
          <Feed />
        </>
      ),
    },
  ]
}
