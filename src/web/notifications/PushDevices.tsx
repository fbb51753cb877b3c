import type { ReactNode } from 'react'
import type { WebPushQuery } from '../generated/graphql'
import { dateTime } from '../language/format'
import { t } from '../language/language'
import { TaskButton } from '../ui/TaskButton'
import { removeDevice } from './push'

interface Props {
  devices: WebPushQuery['webPush']['devices']
  onChange: () => Promise<unknown>
}

export function PushDevices({ devices, onChange }: Props): ReactNode {
  return devices.map(({ id, name, service, createdAt, current, lastFailure }) => (
    <div key={id} className="row apart" role="group" aria-label={name ?? service}>
      <p>
        {name ?? service} {current && <b>{t('(this device)', '(это устройство)')}</b>}
        <br />
        <small>{lastFailure ?? dateTime(createdAt)}</small>
      </p>
      <TaskButton onClick={() => removeDevice(id).then(onChange)}>{t('Switch off', 'Отключить')}</TaskButton>
    </div>
  ))
}
