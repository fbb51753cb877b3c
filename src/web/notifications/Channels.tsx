import type { ReactNode } from 'react'
import { t } from '../language/language'
import { Loaded } from '../ui/Loaded'
import { Panel } from '../ui/Panel'
import { Channel } from './Channel'
import { NewChannel } from './NewChannel'
import { useNotifications } from './useNotifications'

export function Channels(): ReactNode {
  const query = useNotifications()
  const reload = (): Promise<unknown> => query.mutate()

  return (
    <Panel title={t('Notifications', 'Уведомления')} colour="blue">
      <Loaded query={query}>
        {({ notifications: { available, channels } }) => (
          <>
            {channels.length === 0 ? (
              <p>
                {t(
                  'Nothing tells you yet when it is your turn. Where shall we write?',
                  'Пока ничто не сообщит вам о вашем ходе. Куда вам писать?',
                )}
              </p>
            ) : (
              <ul className="ruled">
                {channels.map((channel) => (
                  <Channel key={channel.channel} channel={channel} onChange={reload} />
                ))}
              </ul>
            )}
            <NewChannel
              onChange={reload}
              kinds={available.filter(
                (kind) =>
                  !channels.some(({ channel, status }) => channel === kind && status !== 'UNCONFIRMED'),
              )}
            />
          </>
        )}
      </Loaded>
    </Panel>
  )
}
