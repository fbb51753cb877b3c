import type { ReactNode } from 'react'
import { t } from '../language/language'
import { TaskButton } from '../ui/TaskButton'
import { BotList } from './BotList'
import { useOnlineBots } from './useOnlineBots'

interface Props {
  /** Who is seated or invited already. */
  present: readonly ({ id: string } | null)[]
  onInvite: (name: string) => Promise<unknown>
}

/** The bots online, for a game that waits for players. */
export function BotsToInvite({ present, onInvite }: Props): ReactNode {
  const bots = useOnlineBots()
  if (!bots) return null
  return (
    <section className="stack">
      <h3>{t('Bots online', 'Боты в сети')}</h3>
      <BotList bots={bots}>
        {({ id, name }) =>
          !present.some((user) => user?.id === id) && (
            <TaskButton onClick={() => onInvite(name)}>{t('Invite the bot', 'Позвать бота')}</TaskButton>
          )
        }
      </BotList>
    </section>
  )
}
