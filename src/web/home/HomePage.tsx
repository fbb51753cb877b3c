import type { ReactNode } from 'react'
import { useSession } from '../api/session'
import { BotsToChallenge } from '../bots/BotsToChallenge'
import { t } from '../language/language'
import { Invitations } from '../lobby/Invitations'
import { Lobby } from '../lobby/Lobby'
import { MyGames } from '../lobby/MyGames'
import { Page } from '../ui/Page'
import { QuickStart } from './QuickStart'

export function HomePage(): ReactNode {
  const session = useSession()
  // The keys let the two change places, and keep their state, when a visitor gets an account.
  const panels = [<QuickStart key="bots" />, <Lobby key="lobby" />]
  return (
    <Page title={t('Six games of the first capitalists', 'Шесть игр первых капиталистов')}>
      {session && <Invitations />}
      {session && <MyGames key={session.user.id} userId={session.user.id} />}
      {session ? panels.reverse() : panels}
      <BotsToChallenge />
    </Page>
  )
}
