import { type ReactNode, useState } from 'react'
import { request } from '../api/request'
import { useQuery } from '../api/useQuery'
import { useIsOrganiser } from '../game/useIsOrganiser'
import { graphql } from '../generated'
import type { LiveGameFragment } from '../generated/graphql'
import { duration } from '../language/format'
import { t } from '../language/language'
import { ActionForm } from '../ui/ActionForm'
import { Confirm } from '../ui/Confirm'
import { Dialog } from '../ui/Dialog'
import { Check, Select } from '../ui/fields'
import { Loaded } from '../ui/Loaded'
import { usePaging } from '../ui/Pager'
import { UserLink } from '../ui/UserLink'
import { Acts } from './Acts'

const DAY = 86_400
const EXTENSIONS = [300, 3_600, DAY / 2, DAY, 3 * DAY, 7 * DAY]
const EVERYONE = -1

const TABLE = graphql(`
  query OrganisedTable($id: ID!, $after: String) {
    game(id: $id) {
      organiser {
        id
        name
        isBot
      }
      organiserActs(first: 5, after: $after) {
        ...OrganiserActs
      }
    }
  }
`)

const EXTEND = graphql(`
  mutation ExtendTableDeadline($input: ExtendTableDeadlineInput!) {
    extendTableDeadline(input: $input) {
      id
    }
  }
`)

const END = graphql(`
  mutation EndTable($gameId: ID!, $scored: Boolean!) {
    endTable(input: { gameId: $gameId, scored: $scored }) {
      id
    }
  }
`)

/** What the organiser has done at a table and, for the organiser, what they can do. */
export function OrganiserDialog({
  game,
  onClose,
}: {
  game: LiveGameFragment
  onClose: () => void
}): ReactNode {
  const paging = usePaging()
  const query = useQuery(TABLE, { id: game.id, after: paging.after })
  const isOrganiser = useIsOrganiser(game)
  return (
    <Dialog title={t('Organiser', 'Организатор')} onClose={onClose}>
      {isOrganiser && game.status === 'ACTIVE' && <Controls game={game} onDone={() => query.mutate()} />}
      <Loaded query={query}>
        {({ game: table }) =>
          table?.organiser && (
            <>
              {!isOrganiser && (
                <p>
                  {t('This table is run by', 'Этот стол ведёт')} <UserLink user={table.organiser} />.
                </p>
              )}
              <Acts acts={table.organiserActs} paging={paging} />
            </>
          )
        }
      </Loaded>
    </Dialog>
  )
}

function Controls({ game, onDone }: { game: LiveGameFragment; onDone: () => Promise<unknown> }): ReactNode {
  const [chosen, choose] = useState(EVERYONE)
  const [seconds, setSeconds] = useState(DAY)
  const [scored, setScored] = useState(false)
  const awaited = game.seats.filter(({ index }) => game.decisions.some(({ seat }) => seat === index))
  const seat = awaited.some(({ index }) => index === chosen) ? chosen : null
  const gameId = game.id
  return (
    <>
      <ActionForm
        action={t('Extend the deadline', 'Продлить срок')}
        onSubmit={() => request(EXTEND, { input: { gameId, seat, seconds } }).then(onDone)}
      >
        <div className="columns filters">
          <Select
            label={t('For', 'Кому')}
            value={seat ?? EVERYONE}
            options={[
              [EVERYONE, t('All to move', 'Всем, чей ход')],
              ...awaited.map(({ index, name }) => [index, name] as const),
            ]}
            onChange={choose}
          />
          <Select
            label={t('Add', 'Добавить')}
            value={seconds}
            options={EXTENSIONS.map((each) => [each, duration(each)])}
            onChange={setSeconds}
          />
        </div>
      </ActionForm>
      <Confirm
        action={t('End the game', 'Прекратить партию')}
        onConfirm={() => request(END, { gameId, scored }).then(onDone)}
      >
        <p>
          {t(
            'The game stops for everyone, and is not rated. This cannot be undone.',
            'Партия прекратится для всех и не пойдёт в рейтинг. Отменить это нельзя.',
          )}
        </p>
        {game.leagueId && game.mySeat === null && (
          <Check
            label={t('Count the places as they stand', 'Засчитать места по текущему положению')}
            hint={t(
              'By net worth. Otherwise nobody gets points.',
              'По капиталу. Иначе очков не получит никто.',
            )}
            value={scored}
            onChange={setScored}
          />
        )}
      </Confirm>
    </>
  )
}
