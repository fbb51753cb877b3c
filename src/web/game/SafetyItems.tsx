import type { ReactNode } from 'react'
import { request } from '../api/request'
import { useSession } from '../api/session'
import { useQuery } from '../api/useQuery'
import { graphql } from '../generated'
import { dateTime } from '../language/format'
import { t } from '../language/language'
import { LazyPersonActions } from '../safety/PersonDialog'
import { Confirm } from '../ui/Confirm'
import { DialogButton } from '../ui/DialogButton'
import { UserLink } from '../ui/UserLink'
import { useGameContext } from './context'

const ABORTABLE = graphql(`
  query Abortable($id: ID!) {
    game(id: $id) {
      abortableUntil
    }
  }
`)

const ABORT = graphql(`
  mutation AbortGame($gameId: ID!) {
    abortGame(input: { gameId: $gameId }) {
      id
    }
  }
`)

/** The menu's item, shown only while the server would agree. */
export function AbortItem({ onDone }: { onDone: () => void }): ReactNode {
  const { game, connection } = useGameContext()
  const until = useQuery(ABORTABLE, { id: game.id }).data?.game?.abortableUntil
  if (!until) return null
  return (
    <Confirm
      action={t('Abort the game', 'Отменить партию')}
      onConfirm={() => request(ABORT, { gameId: game.id }).then(connection.refresh).then(onDone)}
    >
      <p>
        {t(
          'The game ends for everybody. Nobody wins, and no rating changes.',
          'Партия закончится для всех: без победителя и без изменения рейтинга.',
        )}
      </p>
      <small>
        {t(
          `You can do this until your first move, and no later than ${dateTime(until)}. Three times a day at most.`,
          `Это можно сделать до вашего первого хода, не позже ${dateTime(until)} и не больше трёх раз за сутки.`,
        )}
      </small>
    </Confirm>
  )
}

/** The menu's item for blocking and reporting the game's other people. */
export function PeopleItem(): ReactNode {
  const { game } = useGameContext()
  const me = useSession()?.user.id
  const others = game.seats.flatMap(({ name, user }) => (user && user.id !== me ? { ...user, name } : []))
  if (me === undefined || others.length === 0) return null
  return (
    <DialogButton title={t('Block or report', 'Жалоба или чёрный список')}>
      {() => (
        <ul className="ruled">
          {others.map((user) => (
            <li key={user.id} className="stack">
              <strong>
                <UserLink user={user} />
              </strong>
              <LazyPersonActions user={user} gameId={game.id} />
            </li>
          ))}
        </ul>
      )}
    </DialogButton>
  )
}
