import type { ComponentType, ReactNode } from 'react'
import { Lazy } from './Lazy'

/* Every page but the first is loaded when it is opened, which keeps each first load small. */

export const AdminPage = page('admin', async () => (await import('../admin/AdminPage')).AdminPage)
export const ConsentPage = page('consent', async () => (await import('../apps/ConsentPage')).ConsentPage)
export const GamePage = page('game', async () => (await import('../game/GamePage')).GamePage)
export const JoinPage = page('join', async () => (await import('../join/JoinPage')).JoinPage)
export const LeaderboardsPage = page(
  'leaderboards',
  async () => (await import('../ratings/LeaderboardsPage')).LeaderboardsPage,
)
export const LeaguesPage = page('leagues', async () => (await import('../leagues/LeaguesPage')).LeaguesPage)
export const LeaguePage = page('league', async () => (await import('../leagues/LeaguePage')).LeaguePage)
export const NewLeaguePage = page(
  'new-league',
  async () => (await import('../leagues/NewLeaguePage')).NewLeaguePage,
)
export const JoinLeaguePage = page(
  'join-league',
  async () => (await import('../leagues/JoinLeaguePage')).JoinLeaguePage,
)
export const NewTablePage = page(
  'new-table',
  async () => (await import('../leagues/NewTablePage')).NewTablePage,
)
export const ProfilePage = page('profile', async () => (await import('../ratings/ProfilePage')).ProfilePage)
export const NewGamePage = page('new', async () => (await import('../new-game/NewGamePage')).NewGamePage)
export const SettingsPage = page(
  'settings',
  async () => (await import('../account/SettingsPage')).SettingsPage,
)
export const SignInPage = page('sign-in', async () => (await import('../account/SignInPage')).SignInPage)
export const TakeSeatPage = page('take-seat', async () => (await import('../join/TakeSeatPage')).TakeSeatPage)

function page<Props extends object>(
  name: string,
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => ReactNode {
  return (props) => (
    <Lazy name={name} load={load}>
      {(Page) => <Page {...props} />}
    </Lazy>
  )
}
