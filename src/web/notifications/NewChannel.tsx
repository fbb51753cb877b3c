import { type ReactNode, useState } from 'react'
import { request } from '../api/request'
import { graphql } from '../generated'
import type { ChannelKind } from '../generated/graphql'
import { t } from '../language/language'
import { ActionForm } from '../ui/ActionForm'
import { Copyable } from '../ui/Copyable'
import { Select } from '../ui/fields'
import { TaskButton } from '../ui/TaskButton'
import { TextField } from '../ui/TextField'
import { MailForm } from './MailForm'
import { channelName } from './words'

const SET_CHAT = graphql(`
  mutation SetChatWebhook($input: SetChatWebhookInput!) {
    setChatWebhook(input: $input) {
      available
    }
  }
`)

const LINK_TELEGRAM = graphql(`
  mutation LinkTelegram {
    linkTelegram {
      code
      url
    }
  }
`)

interface Props {
  onChange: () => Promise<unknown>
}

export function NewChannel({ kinds, onChange }: Props & { kinds: ChannelKind[] }): ReactNode {
  const [chosen, choose] = useState<ChannelKind>()
  const channel = kinds.find((kind) => kind === chosen) ?? kinds[0]
  if (!channel) return null
  return (
    <>
      <Select
        label={t('Add a channel', 'Добавить канал')}
        value={channel}
        onChange={choose}
        options={kinds.map((kind) => [kind, channelName(kind)])}
      />
      {channel === 'MAIL' && <MailForm action={t('Notify me', 'Уведомлять меня')} onChange={onChange} />}
      {channel === 'TELEGRAM' && <Telegram onChange={onChange} />}
      {(channel === 'DISCORD' || channel === 'SLACK') && (
        <Chat key={channel} channel={channel} onChange={onChange} />
      )}
    </>
  )
}

function Chat({ channel, onChange }: Props & { channel: ChannelKind }): ReactNode {
  const [url, setUrl] = useState('')
  const app = channelName(channel)
  return (
    <ActionForm
      action={t('Notify me', 'Уведомлять меня')}
      onSubmit={() => request(SET_CHAT, { input: { channel, url } }).then(onChange)}
    >
      <TextField
        label={t('URL of the incoming webhook', 'Адрес входящего вебхука')}
        type="url"
        required
        value={url}
        onChange={setUrl}
        hint={t(
          `Make one among the integrations of a channel in ${app}.`,
          `Создайте его в интеграциях канала в ${app}.`,
        )}
      />
    </ActionForm>
  )
}

function Telegram({ onChange }: Props): ReactNode {
  const [link, setLink] = useState<{ code: string; url: string | null }>()

  async function start(): Promise<void> {
    setLink((await request(LINK_TELEGRAM, {})).linkTelegram)
    await onChange()
  }

  if (!link)
    return (
      <TaskButton variant="usual" onClick={start}>
        {t('Link a chat', 'Привязать чат')}
      </TaskButton>
    )
  return (
    <>
      {link.url && (
        <a className="button" href={link.url} target="_blank" rel="noreferrer">
          {t('Open Telegram', 'Открыть Telegram')}
        </a>
      )}
      <Copyable
        label={t('Send this to the server’s bot', 'Отправьте это боту сервера')}
        value={`/start ${link.code}`}
      />
    </>
  )
}
