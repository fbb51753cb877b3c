import type { ReactNode } from 'react'
import { LIVE, refetch, useQuery } from '../api/useQuery'
import { t } from '../language/language'
import { Loaded } from '../ui/Loaded'
import { Panel } from '../ui/Panel'
import { Channel } from './Channel'
import { NewChannel } from './NewChannel'
import { WEB_PUSH } from './push'
import { PushDevices } from './PushDevices'
import { PushSwitch } from './PushSwitch'
import { useNotifications } from './useNotifications'

export function Channels(): ReactNode {
  const query = useNotifications()
  const push = useQuery(WEB_PUSH, {}, LIVE)
  const devices = push.data?.webPush.devices ?? []
  const reload = (): Promise<unknown> =>
    Promise.all([query.mutate(), push.mutate(), refetch('OwnProfile', 'UnreachableSeats')])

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
                  <Channel key={channel.channel} channel={channel} onChange={reload}>
                    {channel.channel === 'PUSH' && <PushDevices devices={devices} onChange={reload} />}
                  </Channel>
                ))}
              </ul>
            )}
            {push.data && <PushSwitch isKnown={devices.some(({ current }) => current)} onChange={reload} />}
            <NewChannel
              onChange={reload}
              kinds={available.filter(
                (kind) =>
                  kind !== 'PUSH' &&
                  !channels.some(({ channel, status }) => channel === kind && status !== 'UNCONFIRMED'),
              )}
            />
          </>
        )}
      </Loaded>
    </Panel>
  )
}
