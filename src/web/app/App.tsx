import { type ReactNode, useEffect } from 'react'
import { Route, Switch } from 'wouter'
import { HomePage } from '../home/HomePage'
import { useLanguage } from '../language/language'
import { SessionNotice } from './SessionNotice'
import { SiteFooter } from './SiteFooter'
import { SiteHeader } from './SiteHeader'
import { NotFound } from './NotFound'
import {
  AdminPage,
  ConsentPage,
  GamePage,
  JoinLeaguePage,
  JoinPage,
  LeaderboardsPage,
  LeaguePage,
  LeaguesPage,
  NewGamePage,
  NewLeaguePage,
  NewTablePage,
  ProfilePage,
  SettingsPage,
  SignInPage,
  TakeSeatPage,
} from './pages'
import { useNewRelease } from './release'
import { WaitingGames } from './waiting'

/** The server answers the same paths with this page: see `PAGES` in `src/api/web.ts`. */
export function App(): ReactNode {
  const language = useLanguage()
  useEffect(() => {
    document.documentElement.lang = language
  }, [language])
  useNewRelease()

  return (
    <WaitingGames>
      <SiteHeader />
      <SessionNotice />
      <Switch>
        <Route path="/" component={HomePage} />
        <Route path="/join/:code" component={JoinPage} />
        <Route path="/take-seat" component={TakeSeatPage} />
        <Route path="/games/:id" component={GamePage} />
        <Route path="/new" component={NewGamePage} />
        <Route path="/leagues" component={LeaguesPage} />
        <Route path="/leagues/new" component={NewLeaguePage} />
        <Route path="/leagues/join/:code" component={JoinLeaguePage} />
        <Route path="/leagues/:id" component={LeaguePage} />
        <Route path="/tables/new" component={NewTablePage} />
        <Route path="/leaderboards" component={LeaderboardsPage} />
        <Route path="/users/:id" component={ProfilePage} />
        <Route path="/sign-in" component={SignInPage} />
        <Route path="/settings/:tab?" component={SettingsPage} />
        <Route path="/oauth/authorize" component={ConsentPage} />
        <Route path="/admin" component={AdminPage} />
        <Route component={NotFound} />
      </Switch>
      <SiteFooter />
    </WaitingGames>
  )
}
