import type { ReactNode } from 'react'
import { t } from '../language/language'
import { Checks } from '../ui/Checks'
import { Check } from '../ui/fields'
import { TextField } from '../ui/TextField'

const EVENTS = [
  'turn.due',
  'turn.reminder',
  'turn.expired',
  'seat.stand_in',
  'seat.handed_over',
  'offer.answered',
  'deal.proposed',
  'deal.countered',
  'deal.agreed',
  'deal.refused',
  'deal.withdrawn',
  'deal.done',
  'deal.lapsed',
  'pause.requested',
  'pause.started',
  'pause.declined',
  'pause.ended',
  'game.invited',
  'game.started',
  'game.finished',
  'chat.mention',
  'webhook.disabled',
  'channel.disabled',
  'move.made',
]

export interface Endpoint {
  url: string
  events: string[] | null
}

export function WebhookFields({
  value: { url, events },
  onChange,
}: {
  value: Endpoint
  onChange: (value: Endpoint) => void
}): ReactNode {
  return (
    <>
      <TextField
        label={t('URL to post to', 'Куда отправлять')}
        type="url"
        placeholder="https://"
        required
        value={url}
        onChange={(typed) => onChange({ url: typed, events })}
      />
      <Check
        label={t('Every event but move.made', 'Все события, кроме move.made')}
        value={events === null}
        onChange={(all) => onChange({ url, events: all ? null : ['turn.due'] })}
      />
      {events && (
        <Checks
          label={t('Events', 'События')}
          options={EVENTS.map((type) => [type, type])}
          value={events}
          onChange={(chosen) => onChange({ url, events: chosen })}
        />
      )}
    </>
  )
}
