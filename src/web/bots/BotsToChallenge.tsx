import { type ReactNode, useState } from 'react'
import { useSession } from '../api/session'
import { Lazy } from '../app/Lazy'
import { t } from '../language/language'
import { Panel } from '../ui/Panel'
import { BotList } from './BotList'
import { type OnlineBot, useOnlineBots } from './useOnlineBots'

/** The bots online, each with a way to start a game against it. */
export function BotsToChallenge(): ReactNode {
  const bots = useOnlineBots()
  const me = useSession()?.user.id
  const [rival, setRival] = useState<OnlineBot>()
  return (
    <>
      {bots && (
        <Panel title={t('Bots online', 'Боты в сети')}>
          <BotList bots={bots}>
            {(bot) =>
              bot.id !== me && (
                <button className="button small" aria-haspopup="dialog" onClick={() => setRival(bot)}>
                  {t('Invite to a game', 'Позвать в игру')}
                </button>
              )
            }
          </BotList>
        </Panel>
      )}
      {rival && (
        <Lazy name="challenge" load={() => import('./ChallengeDialog')}>
          {({ ChallengeDialog }) => <ChallengeDialog name={rival.name} onClose={() => setRival(undefined)} />}
        </Lazy>
      )}
    </>
  )
}
