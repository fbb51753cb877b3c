import { type ReactNode, useState } from 'react'
import { graphql } from '../generated'
import type { OverseenFragment } from '../generated/graphql'
import { t } from '../language/language'
import { NumberField, Select } from '../ui/fields'
import { Action } from './Action'

graphql(`
  fragment Overseen on AdminGame {
    id
    title
    status
    visibility
    seq
    failures
    overdue
    createdAt
    seats {
      index
      standIn
      deadline
      user {
        id
        name
        isBot
      }
    }
  }
`)

const END = graphql(`
  mutation EndGame($input: EndGameInput!) {
    endGame(input: $input) {
      id
    }
  }
`)

const EXTEND = graphql(`
  mutation ExtendDeadline($input: ExtendDeadlineInput!) {
    extendDeadline(input: $input) {
      id
    }
  }
`)

const HAND_OVER = graphql(`
  mutation HandSeatToBot($input: HandSeatToBotInput!) {
    handSeatToBot(input: $input) {
      id
    }
  }
`)

const EVERYONE = -1

interface Props {
  game: OverseenFragment
  onDone: () => unknown
}

export function GameActions({ game, onDone }: Props): ReactNode {
  if (game.status !== 'OPEN' && game.status !== 'ACTIVE') return null
  return (
    <div className="row">
      <Extend game={game} onDone={onDone} />
      {game.status === 'ACTIVE' && <HandOver game={game} onDone={onDone} />}
      <Action
        name={t('End the game', 'Прекратить игру')}
        mutation={END}
        input={{ gameId: game.id }}
        onDone={onDone}
      >
        <p>
          {t(
            'The game is abandoned for good, with no ranking.',
            'Игра будет прекращена навсегда, без итогов.',
          )}
        </p>
      </Action>
    </div>
  )
}

function Extend({ game, onDone }: Props): ReactNode {
  const [hours, setHours] = useState<number | null>(24)
  const [seat, setSeat] = useState(EVERYONE)
  const owing = people(game.seats.filter(({ deadline }) => deadline))
  if (owing.length === 0) return null
  const input = { gameId: game.id, seat: seat === EVERYONE ? null : seat, seconds: (hours ?? 0) * 3_600 }
  return (
    <Action name={t('Give time', 'Дать время')} mutation={EXTEND} input={input} onDone={onDone}>
      <Select
        label={t('To whom', 'Кому')}
        value={seat}
        onChange={setSeat}
        options={[[EVERYONE, t('All who must decide', 'Всем, кто должен решать')], ...owing]}
      />
      <NumberField
        label={t('Hours', 'Часов')}
        min={1}
        max={60 * 24}
        required
        value={hours}
        onChange={setHours}
      />
    </Action>
  )
}

function HandOver({ game, onDone }: Props): ReactNode {
  const [chosen, choose] = useState<number>()
  const options = people(game.seats.filter(({ standIn }) => !standIn))
  const [seat] = options.find(([index]) => index === chosen) ?? options[0] ?? []
  if (seat === undefined) return null
  return (
    <Action
      name={t('Hand to a bot', 'Передать боту')}
      mutation={HAND_OVER}
      input={{ gameId: game.id, seat }}
      onDone={onDone}
    >
      <Select
        label={t('Whose seat', 'Чьё место')}
        hint={t('A bot plays until they come back.', 'Бот будет играть, пока игрок не вернётся.')}
        value={seat}
        onChange={choose}
        options={options}
      />
    </Action>
  )
}

function people(seats: OverseenFragment['seats']): [number, string][] {
  return seats.flatMap(({ index, user }) => (user ? [[index, user.name]] : []))
}
