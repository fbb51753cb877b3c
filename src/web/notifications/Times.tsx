import { type ReactNode, useState } from 'react'
import { request } from '../api/request'
import { graphql } from '../generated'
import { t } from '../language/language'
import { ActionForm } from '../ui/ActionForm'
import { Check } from '../ui/fields'
import { Loaded } from '../ui/Loaded'
import { Panel } from '../ui/Panel'
import { TextField } from '../ui/TextField'
import { type Notifications, useNotifications } from './useNotifications'

const SET_TIMES = graphql(`
  mutation SetNotificationTimes($input: SetNotificationTimesInput!) {
    setNotificationTimes(input: $input) {
      digestAt
    }
  }
`)

const NIGHT = { from: '23:00', until: '08:00' }
const MORNING = '09:00'

export function Times({ timeZone }: { timeZone: string }): ReactNode {
  const query = useNotifications()
  return (
    <Panel title={t('When to write', 'Когда писать')} colour="blue">
      <small>
        {t('In your time zone', 'По вашему часовому поясу')}: {timeZone}
      </small>
      <Loaded query={query}>
        {({ notifications }) => <TimesForm saved={notifications} onChange={() => query.mutate()} />}
      </Loaded>
    </Panel>
  )
}

function TimesForm({
  saved,
  onChange,
}: {
  saved: Notifications
  onChange: () => Promise<unknown>
}): ReactNode {
  const [quietHours, setQuietHours] = useState(saved.quietHours)
  const [digestAt, setDigestAt] = useState(saved.digestAt)
  return (
    <ActionForm
      action={t('Save', 'Сохранить')}
      done={t('Saved.', 'Сохранено.')}
      onSubmit={() => request(SET_TIMES, { input: { quietHours, digestAt } }).then(onChange)}
    >
      <Check
        label={t('Quiet hours', 'Тихие часы')}
        value={quietHours !== null}
        onChange={(on) => setQuietHours(on ? NIGHT : null)}
        hint={t(
          'Messages wait, unless a turn would expire. Your clock keeps running.',
          'Сообщения подождут, если только не истекает ход. Ваши часы при этом идут.',
        )}
      />
      {quietHours && (
        <div className="columns filters">
          <TextField
            label={t('From', 'С')}
            type="time"
            required
            value={quietHours.from}
            onChange={(from) => setQuietHours({ ...quietHours, from })}
          />
          <TextField
            label={t('Until', 'До')}
            type="time"
            required
            value={quietHours.until}
            onChange={(until) => setQuietHours({ ...quietHours, until })}
          />
        </div>
      )}
      <Check
        label={t('Daily digest', 'Сводка за день')}
        value={digestAt !== null}
        onChange={(on) => setDigestAt(on ? MORNING : null)}
        hint={t(
          'One message a day, in place of one for each event.',
          'Одно сообщение в день вместо сообщения о каждом событии.',
        )}
      />
      {digestAt !== null && (
        <TextField
          label={t('Send it at', 'Присылать в')}
          type="time"
          required
          value={digestAt}
          onChange={setDigestAt}
        />
      )}
    </ActionForm>
  )
}
