import { type ReactNode, useState } from 'react'
import { request } from '../api/request'
import { useTask } from '../api/useTask'
import { graphql } from '../generated'
import { dateTime } from '../language/format'
import { counted, t } from '../language/language'
import { Dialog } from '../ui/Dialog'
import { Form, Select } from '../ui/fields'
import { Problem } from '../ui/Problem'
import { useGameContext } from './context'

const PAUSE = graphql(`
  mutation PauseGame($gameId: ID!, $days: Int!) {
    pauseGame(input: { gameId: $gameId, days: $days }) {
      id
    }
  }
`)

const RESUME = graphql(`
  mutation ResumeGame($gameId: ID!) {
    resumeGame(input: { gameId: $gameId }) {
      id
    }
  }
`)

const inDays = (days: number): string => counted(days, ['day', 'days'], ['день', 'дня', 'дней'])

export function PauseDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { game, connection } = useGameContext()
  const task = useTask()
  const [days, setDays] = useState(7)
  return (
    <Dialog title={t('Pause the game', 'Пауза в игре')} onClose={onClose}>
      <Form
        task={task}
        onSubmit={() => request(PAUSE, { gameId: game.id, days }).then(connection.refresh).then(onClose)}
      >
        <p>
          {t(
            'Once everyone agrees, all clocks stop. Moves can still be made, and anyone can end the pause.',
            'Когда согласятся все, часы остановятся. Ходить по-прежнему можно, а снять паузу может любой.',
          )}
        </p>
        <Select
          label={t('For at most', 'Не дольше чем на')}
          value={days}
          onChange={setDays}
          options={[1, 3, 7, 14, 30].map((each) => [each, inDays(each)])}
        />
        <button className="button primary">{t('Ask for a pause', 'Попросить паузу')}</button>
      </Form>
    </Dialog>
  )
}

/** A pause that is on, or that someone has asked for. */
export function PauseNotice({ mayAnswer }: { mayAnswer: boolean }): ReactNode {
  const {
    game: { id: gameId, seats, mySeat, pausedUntil },
    connection,
  } = useGameContext()
  const task = useTask()
  const askers = seats.filter(({ pauseDays }) => pauseDays !== null)
  if (!pausedUntil && askers.length === 0) return null
  const days = Math.min(...askers.map(({ pauseDays }) => pauseDays ?? Infinity))
  const names = askers.map(({ name }) => name).join(', ')

  return (
    <div className="notice row" role="status">
      {pausedUntil
        ? `${t('The clocks are stopped until', 'Часы остановлены до')} ${dateTime(pausedUntil)}.`
        : t(
            `A pause of ${inDays(days)} is asked for by: ${names}.`,
            `Паузу на ${inDays(days)} просят: ${names}.`,
          )}
      {mayAnswer && !pausedUntil && !askers.some(({ index }) => index === mySeat) && (
        <button
          className="button small"
          onClick={() => task.run(() => request(PAUSE, { gameId, days }).then(connection.refresh))}
        >
          {t('Agree', 'Согласиться')}
        </button>
      )}
      {mayAnswer && (
        <button
          className="button small"
          onClick={() => task.run(() => request(RESUME, { gameId }).then(connection.refresh))}
        >
          {t('Play on', 'Играть дальше')}
        </button>
      )}
      <Problem error={task.error} />
    </div>
  )
}
