import type { ReactNode } from 'react'
import { request } from '../api/request'
import { useSession } from '../api/session'
import { graphql } from '../generated'
import type { LiveGameFragment } from '../generated/graphql'
import { t } from '../language/language'
import { Confirm } from '../ui/Confirm'
import { TaskButton } from '../ui/TaskButton'
import { UserLinks } from '../ui/UserLink'
import type { LoadedGame } from './context'

const START = graphql(`
  mutation StartEarly($gameId: ID!) {
    startGame(input: { gameId: $gameId }) {
      id
    }
  }
`)

const REMOVE = graphql(`
  mutation RemovePlayer($gameId: ID!, $userId: ID!) {
    removePlayer(input: { gameId: $gameId, userId: $userId }) {
      id
    }
  }
`)

const CANCEL = graphql(`
  mutation CancelTable($gameId: ID!) {
    cancelGame(input: { gameId: $gameId }) {
      id
    }
  }
`)

export function useIsHost({ mySeat, seats, organiserId }: LiveGameFragment): boolean {
  const me = useSession()?.user.id
  return organiserId ? organiserId === me : mySeat === seats.findIndex(({ standIn }) => !standIn)
}

/** It always asks first: the page cannot know who has been sent the link. */
export function StartWithBots({ game, connection }: Pick<LoadedGame, 'game' | 'connection'>): ReactNode {
  const free = game.seatCount - game.bots - game.seats.length
  return (
    <Confirm
      action={t('Start now, with bots', 'Начать сейчас, с ботами')}
      variant="usual"
      onConfirm={() => request(START, { gameId: game.id }).then(connection.refresh)}
    >
      {game.invitees.length > 0 && (
        <p className="notice red">
          {t('Invited, and not here yet:', 'Приглашены, но ещё не пришли:')}{' '}
          <UserLinks users={game.invitees} />
        </p>
      )}
      <p>
        {free === 1
          ? t('A bot takes the free seat.', 'Свободное место займёт бот.')
          : t(`Bots take the ${free} free seats.`, `Свободные места (${free}) займут боты.`)}{' '}
        {t(
          'Nobody can join after that, even with your link, and the game will be unrated.',
          'После этого никто не сможет присоединиться, даже по вашей ссылке, а партия будет без рейтинга.',
        )}
      </p>
    </Confirm>
  )
}

/** For an organiser, who cannot call a game off by leaving it. */
export function CancelTable({ game, connection }: Pick<LoadedGame, 'game' | 'connection'>): ReactNode {
  return (
    <Confirm
      action={t('Call the game off', 'Отменить игру')}
      variant="usual"
      onConfirm={() => request(CANCEL, { gameId: game.id }).then(connection.refresh)}
    >
      <p>{t('Its invitations are withdrawn.', 'Приглашения будут отозваны.')}</p>
    </Confirm>
  )
}

interface RemovalProps extends Pick<LoadedGame, 'game' | 'connection'> {
  userId: string
  onDone: () => void
}

export function RemovePlayer({ game, connection, userId, onDone }: RemovalProps): ReactNode {
  const isInvited = game.invitees.some(({ id }) => id === userId)
  const remove = (): Promise<void> =>
    request(REMOVE, { gameId: game.id, userId }).then(connection.refresh).then(onDone)
  return (
    <>
      <TaskButton variant="usual" onClick={remove}>
        {isInvited
          ? t('Withdraw the invitation', 'Отозвать приглашение')
          : t('Remove from the game', 'Убрать из партии')}
      </TaskButton>
      <small>
        {t(
          'They can then join only if you invite them by name.',
          'После этого игрок сможет войти, только если вы позовёте его по имени.',
        )}
      </small>
    </>
  )
}
