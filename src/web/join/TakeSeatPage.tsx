import { type ReactNode, useState } from 'react'
import { useLocationProperty } from 'wouter/use-browser-location'
import { hasCode, request } from '../api/request'
import { useSession } from '../api/session'
import { useQuery } from '../api/useQuery'
import { graphql } from '../generated'
import type { TakeSeatMutation } from '../generated/graphql'
import { t } from '../language/language'
import { ChangedFigures } from '../lobby/ChangedFigures'
import { CoverArt } from '../lobby/CoverArt'
import { Loaded } from '../ui/Loaded'
import { Page } from '../ui/Page'
import { Panel } from '../ui/Panel'
import { Closed } from './Closed'
import { JoinForm } from './JoinForm'
import { Seated } from './Seated'

const OFFERED_SEAT = graphql(`
  query SeatLink($code: String!) {
    offeredSeat(code: $code) {
      seat
      names
      figures {
        ...ChangedFigure
      }
      title {
        id
        name
      }
    }
  }
`)

const TAKE_SEAT = graphql(`
  mutation TakeSeat($code: String!) {
    takeSeat(input: { code: $code }) {
      id
      seats {
        user {
          id
          name
          isBot
        }
      }
    }
  }
`)

/** Takes over a seat in a running game. The code is spent only on a press, so a link preview cannot use it up. */
export function TakeSeatPage(): ReactNode {
  const code = useLocationProperty(() => location.hash.slice(1))
  return <TakeSeat key={code} code={code} />
}

function TakeSeat({ code }: { code: string }): ReactNode {
  // Registering changes the query's key. Keep the previous data, so that the form stays mounted.
  const query = useQuery(OFFERED_SEAT, { code }, { keepPreviousData: true, revalidateOnFocus: false })
  const me = useSession()?.user.id
  const [game, setGame] = useState<TakeSeatMutation['takeSeat']>()
  const take = async (): Promise<void> => setGame((await request(TAKE_SEAT, { code })).takeSeat)

  if (game && me) return <Seated gameId={game.id} players={game.seats.map(({ user }) => user)} me={me} />
  return (
    <Page title={t('Take over a seat', 'Вам передают место')} narrow>
      {query.error && !query.data && hasCode(query.error, 'NOT_FOUND', 'ILLEGAL_ACTION') ? (
        <Closed>{query.error.message}</Closed>
      ) : (
        <Loaded query={query}>
          {({ offeredSeat: offer }) =>
            offer && (
              <Panel title={offer.title.name} colour="red">
                <div className="game-card">
                  <CoverArt title={offer.title.id} />
                  <div className="stack">
                    <p>
                      {t('You replace', 'Кого вы замените')}: <b>{offer.names[offer.seat]}</b>
                    </p>
                    <p>
                      {t('Your rivals', 'Соперники')}:{' '}
                      <b>{offer.names.toSpliced(offer.seat, 1).join(', ')}</b>
                    </p>
                  </div>
                </div>
                <p>
                  {t(
                    'The game is under way. You get the seat as it stands: its money, property, debts and clock.',
                    'Игра уже идёт. Место достанется вам как есть: с деньгами, имуществом, долгами и оставшимся временем.',
                  )}
                </p>
                <ChangedFigures figures={offer.figures} />
                <JoinForm invite={code} onJoin={take} />
              </Panel>
            )
          }
        </Loaded>
      )}
    </Page>
  )
}
