import { Bot } from 'lucide-react'
import type { ReactNode } from 'react'
import { request } from '../api/request'
import { useTask } from '../api/useTask'
import { graphql } from '../generated'
import { t } from '../language/language'
import { Problem } from '../ui/Problem'
import { useGameContext } from './context'

const CARRY_ON = graphql(`
  mutation CarryOn($gameId: ID!) {
    carryOn(input: { gameId: $gameId }) {
      id
    }
  }
`)

/** Tells a player that a bot plays their seat. Opening the page does not send it away: only this button does. */
export function StandInNotice(): ReactNode {
  const { game, connection } = useGameContext()
  const task = useTask()
  if (!game.seats[game.mySeat ?? -1]?.standIn) return null
  const carryOn = (): Promise<unknown> => request(CARRY_ON, { gameId: game.id }).then(connection.refresh)
  return (
    <>
      <div className="notice banner red" role="status">
        <Bot size={20} />
        <span>{t('A bot is playing for you while you are away', 'Пока вас нет, за вас играет бот')}</span>
        <button className="button small" onClick={() => task.run(carryOn)}>
          {t('Take my seat back', 'Вернуться в игру')}
        </button>
      </div>
      <Problem error={task.error} />
    </>
  )
}
