import { type ReactNode, useState } from 'react'
import { Link, useLocation } from 'wouter'
import { request } from '../api/request'
import { useSession } from '../api/session'
import { useTask } from '../api/useTask'
import { Lazy } from '../app/Lazy'
import { graphql } from '../generated'
import { KeepSeatOffer } from '../join/KeepSeatOffer'
import { OrdersChoice } from '../join/OrdersChoice'
import { pathAfterJoining } from '../join/seatTerms'
import { t } from '../language/language'
import { gameName } from '../lobby/gameName'
import { takeSeat } from '../lobby/join'
import { Unreachable } from '../lobby/Unreachable'
import { PersonButton, PersonDialog } from '../safety/PersonDialog'
import type { Encounter } from '../safety/ReportButton'
import { Copyable } from '../ui/Copyable'
import { Field, Form } from '../ui/fields'
import { Page } from '../ui/Page'
import { Panel } from '../ui/Panel'
import { Problem } from '../ui/Problem'
import { Tabs } from '../ui/Tabs'
import { PlayerLink, UserLink } from '../ui/UserLink'
import { Chat } from './Chat'
import { CancelTable, RemovePlayer, StartWithBots, useIsHost } from './HostActions'
import { Rules } from './Rules'
import { SeatToken } from './SeatName'
import type { LoadedGame } from './context'

const LEAVE = graphql(`
  mutation LeaveGame($gameId: ID!) {
    leaveGame(input: { gameId: $gameId })
  }
`)
const INVITE = graphql(`
  mutation InviteByName($gameId: ID!, $name: String!) {
    invitePlayer(input: { gameId: $gameId, name: $name }) {
      id
    }
  }
`)

interface PeopleProps extends LoadedGame {
  onPerson: (user: Encounter['user']) => void
}

/** A game that has not started, or never will. */
export function WaitingRoom(loadedGame: LoadedGame): ReactNode {
  const { game, staticData, connection } = loadedGame
  const [person, setPerson] = useState<Encounter['user']>()
  const isHost = useIsHost(game)
  const close = (): void => setPerson(undefined)
  const isSeated = game.seats.some(({ user }) => user?.id === person?.id)
  return (
    <Page title={gameName(staticData)} narrow>
      {game.status === 'OPEN' && game.mySeat !== null && <KeepSeatOffer as="notice" />}
      {game.status === 'OPEN' ? (
        <Panel title={t('Waiting for players', 'Ждём игроков')} colour="red">
          <Seats {...loadedGame} onPerson={setPerson} />
          {(game.invite !== null || (isHost && game.organiserId)) && (
            <Inviting {...loadedGame} onPerson={setPerson} />
          )}
          {game.mySeat === null && staticData.figureCount > 0 && (
            <p className="notice">
              {t(
                'This game has house rules: see its changed figures below.',
                'В этой партии свои правила: изменённые числа показаны ниже.',
              )}
            </p>
          )}
          <Choices {...loadedGame} />
        </Panel>
      ) : (
        <p className="notice red">
          {t('This game was called off before it began.', 'Эту игру отменили до начала.')}
        </p>
      )}
      {game.status === 'OPEN' && game.mySeat !== null && <OrdersChoice gameId={game.id} />}
      <Tabs
        label={t('About this game', 'Об этой игре')}
        tabs={[
          {
            id: 'rules',
            name: t('Rules', 'Правила'),
            content: <Rules game={game} staticData={staticData} />,
          },
          { id: 'chat', name: t('Chat', 'Чат'), content: <Chat game={game} /> },
        ]}
      />
      {person && (
        <PersonDialog user={person} gameId={isSeated ? game.id : undefined} onClose={close}>
          {isHost && <RemovePlayer game={game} connection={connection} userId={person.id} onDone={close} />}
        </PersonDialog>
      )}
    </Page>
  )
}

function Seats({ game: { id, seats, seatCount, bots, mySeat }, onPerson }: PeopleProps): ReactNode {
  return (
    <ol className="plain stack">
      {Array.from({ length: seatCount }, (_, index) => {
        const vacancy = index < seatCount - bots ? t('A free seat', 'Свободное место') : t('A bot', 'Бот')
        const seat = seats[index]
        const user = seat?.user && { id: seat.user.id, name: seat.name }
        return (
          <li key={index} className="seat-name">
            <SeatToken seat={index} />
            {seat ? (
              <strong>
                <PlayerLink seat={seat} />
              </strong>
            ) : (
              <span className="faint">{vacancy}</span>
            )}
            {index === mySeat && <span className="stamp">{t('you', 'вы')}</span>}
            {seat && <Unreachable gameId={id} seat={index} />}
            {user && <PersonButton user={user} onClick={() => onPerson(user)} />}
          </li>
        )
      })}
    </ol>
  )
}

function Inviting({ game, connection, onPerson }: PeopleProps): ReactNode {
  const task = useTask()
  const [name, setName] = useState('')
  const invite = (name: string): Promise<unknown> =>
    request(INVITE, { gameId: game.id, name }).then(connection.refresh)
  return (
    <>
      {game.invite && (
        <Copyable
          label={t('Invite link', 'Ссылка-приглашение')}
          value={`${location.origin}/join/${game.invite}`}
        />
      )}
      <Form task={task} onSubmit={() => invite(name).then(() => setName(''))}>
        <div className="inline-form">
          <Field
            label={
              game.invite
                ? t('Or invite a player by name', 'Или позовите игрока по имени')
                : t('Invite another player', 'Позвать другого игрока')
            }
          >
            <input required value={name} onChange={({ target }) => setName(target.value)} />
          </Field>
          <button className="button">{t('Invite', 'Позвать')}</button>
        </div>
        {game.invitees.length > 0 && (
          <div className="row">
            <small>{t('Invited:', 'Приглашены:')}</small>
            {game.invitees.map((user) => (
              <span key={user.id} className="seat-name">
                <UserLink user={user} />
                <PersonButton user={user} onClick={() => onPerson(user)} />
              </span>
            ))}
          </div>
        )}
      </Form>
      <Lazy name="bots-to-invite" load={() => import('../bots/BotsToInvite')}>
        {({ BotsToInvite }) => (
          <BotsToInvite
            present={[...game.invitees, ...game.seats.map(({ user }) => user)]}
            onInvite={invite}
          />
        )}
      </Lazy>
    </>
  )
}

function Choices({ game, connection }: LoadedGame): ReactNode {
  const { id: gameId, mySeat } = game
  const isHost = useIsHost(game)
  const session = useSession()
  const task = useTask()
  const [, navigate] = useLocation()
  const join = async (): Promise<void> => {
    await takeSeat(gameId)
    navigate(await pathAfterJoining(gameId), { replace: true })
    await connection.refresh()
  }
  const leave = (): Promise<unknown> => request(LEAVE, { gameId }).then(() => navigate('/'))
  if (!session)
    return (
      <Link href={`/sign-in?next=/games/${gameId}`}>
        {t('Sign in to take a seat', 'Войдите, чтобы занять место')}
      </Link>
    )

  return (
    <>
      <div className="row">
        {mySeat === null && (!isHost || game.invitees.some(({ id }) => id === session.user.id)) && (
          <button className="button primary" onClick={() => task.run(join)}>
            {t('Take a seat', 'Занять место')}
          </button>
        )}
        {isHost && game.seats.length > 0 && <StartWithBots game={game} connection={connection} />}
        {isHost && game.organiserId && <CancelTable game={game} connection={connection} />}
        {mySeat !== null && (
          <button className="button" onClick={() => task.run(leave)}>
            {t('Leave', 'Выйти из игры')}
          </button>
        )}
      </div>
      <Problem error={task.error} />
    </>
  )
}
