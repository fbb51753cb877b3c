import { type ReactNode, useState } from 'react'
import { Link, useParams } from 'wouter'
import { hasCode } from '../api/request'
import { session, useSession } from '../api/session'
import { useQuery } from '../api/useQuery'
import { graphql } from '../generated'
import { t } from '../language/language'
import { ChangedFigures } from '../lobby/ChangedFigures'
import { CoverArt } from '../lobby/CoverArt'
import { gameName } from '../lobby/gameName'
import { takeSeat } from '../lobby/join'
import { Terms } from '../lobby/Terms'
import { Loaded } from '../ui/Loaded'
import { Page } from '../ui/Page'
import { Panel } from '../ui/Panel'
import { UserLinks } from '../ui/UserLink'
import { Closed } from './Closed'
import { JoinForm } from './JoinForm'
import { Seated } from './Seated'

const INVITATION = graphql(`
  query InviteLink($code: String!) {
    invitation(code: $code) {
      gameId
      name
      figureCount
      rated
      figures {
        ...ChangedFigure
      }
      status
      unwelcome
      seatCount
      bots
      botLevel
      title {
        id
        name
      }
      options {
        circle
        circles
        fixedOrder
      }
      clock {
        ...Pace
      }
      players {
        id
        name
        isBot
      }
    }
  }
`)

export function JoinPage(): ReactNode {
  const { code } = useParams<{ code: string }>()
  // Registering changes the query's key. Keep the previous data, so that the form stays mounted.
  const query = useQuery(INVITATION, { code }, { keepPreviousData: true })
  const me = useSession()?.user.id
  const [joinedAs, setJoinedAs] = useState<string>()
  const invitation = query.data?.invitation

  if (invitation && me && (joinedAs === me || invitation.players.some(({ id }) => id === me))) {
    return <Seated gameId={invitation.gameId} players={invitation.players} me={me} />
  }
  if (invitation?.unwelcome) {
    return (
      <Page title={t('You have no seat in this game', 'У вас нет места в этой игре')} narrow>
        <Closed>{invitation.unwelcome}</Closed>
      </Page>
    )
  }
  return (
    <Page title={t('You are invited', 'Вас приглашают')} narrow>
      {hasCode(query.error, 'NOT_FOUND') ? (
        <Closed>
          {t('There is no such invitation. Check the link.', 'Такого приглашения нет. Проверьте ссылку.')}
        </Closed>
      ) : (
        <Loaded query={query}>
          {({ invitation: game }) =>
            game && (
              <Panel title={gameName(game)} colour="red">
                <div className="game-card">
                  <CoverArt title={game.title.id} />
                  <div className="stack">
                    <p>
                      {t('At the table', 'За столом')}:{' '}
                      <b>
                        <UserLinks users={game.players} />
                      </b>
                    </p>
                    <Terms game={game} />
                  </div>
                </div>
                <ChangedFigures figures={game.figures} />
                {game.status === 'OPEN' ? (
                  <JoinForm
                    invite={code}
                    onJoin={() => takeSeat(game.gameId, code).then(() => setJoinedAs(session.get()?.user.id))}
                  />
                ) : me ? (
                  <Closed>{t('This game takes no more players.', 'В эту игру больше не принимают.')}</Closed>
                ) : (
                  <SignInToReturn gameId={game.gameId} />
                )}
              </Panel>
            )
          }
        </Loaded>
      )}
    </Page>
  )
}

/** Whoever opens the invite of a game that has begun is most often one of its players, on another device. */
function SignInToReturn({ gameId }: { gameId: string }): ReactNode {
  return (
    <>
      <p>
        {t(
          'Is one of these seats yours? Sign in, and you will be taken to the game.',
          'Одно из этих мест ваше? Войдите, и игра откроется.',
        )}
      </p>
      <Link href={`/sign-in?next=/games/${gameId}`} className="button primary">
        {t('Sign in', 'Войти')}
      </Link>
      <Closed>{t('There are no seats for newcomers.', 'Свободных мест здесь нет.')}</Closed>
    </>
  )
}
