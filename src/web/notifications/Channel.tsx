import { type ReactNode, useState } from 'react'
import { request } from '../api/request'
import { graphql } from '../generated'
import { t } from '../language/language'
import { ActionForm } from '../ui/ActionForm'
import { Checks } from '../ui/Checks'
import { Confirm } from '../ui/Confirm'
import { TaskButton } from '../ui/TaskButton'
import type { Notifications } from './useNotifications'
import { channelName, kindNames, statusName } from './words'

const SET_KINDS = graphql(`
  mutation SetChannelKinds($input: SetChannelKindsInput!) {
    setChannelKinds(input: $input) {
      available
    }
  }
`)

const TEST = graphql(`
  mutation TestChannel($channel: ChannelKind!) {
    testChannel(input: { channel: $channel }) {
      available
    }
  }
`)

const REMOVE = graphql(`
  mutation RemoveChannel($channel: ChannelKind!) {
    removeChannel(input: { channel: $channel }) {
      available
    }
  }
`)

interface Props {
  channel: Notifications['channels'][number]
  onChange: () => Promise<unknown>
  /** Its devices, if it has any. */
  children?: ReactNode
}

export function Channel({
  channel: { channel, address, status, lastFailure, ...saved },
  onChange,
  children,
}: Props): ReactNode {
  const [kinds, setKinds] = useState(saved.kinds)
  const [tested, setTested] = useState(false)

  async function test(): Promise<void> {
    await request(TEST, { channel })
    setTested(true)
    await onChange()
  }

  return (
    <li className="stack">
      <div className="row apart">
        <p>
          <b>{channelName(channel)}</b> {address}
        </p>
        <span className={status === 'ACTIVE' ? 'stamp' : 'stamp red'}>{statusName(status)}</span>
      </div>
      {lastFailure && <p className="notice red">{lastFailure}</p>}
      {children}
      <div className="row">
        {status !== 'UNCONFIRMED' && <TaskButton onClick={test}>{t('Send a test', 'Проверить')}</TaskButton>}
        <Confirm
          action={t('Remove', 'Удалить')}
          onConfirm={() => request(REMOVE, { channel }).then(onChange)}
        >
          <p>
            {channel === 'PUSH'
              ? t(
                  'Nothing more will be sent to any of these devices.',
                  'Ни на одно из этих устройств больше ничего не придёт.',
                )
              : t(
                  'The address will be forgotten, and nothing more sent to it.',
                  'Адрес будет забыт, и на него больше ничего не придёт.',
                )}
          </p>
        </Confirm>
        {tested && <small role="status">{t('A test is on its way.', 'Пробное сообщение в пути.')}</small>}
      </div>
      <details>
        <summary>{t('What to send', 'Что присылать')}</summary>
        <ActionForm
          action={t('Save', 'Сохранить')}
          done={t('Saved.', 'Сохранено.')}
          onSubmit={() => request(SET_KINDS, { input: { channel, kinds } }).then(onChange)}
        >
          <Checks label={channelName(channel)} options={kindNames()} value={kinds} onChange={setKinds} />
        </ActionForm>
      </details>
    </li>
  )
}
