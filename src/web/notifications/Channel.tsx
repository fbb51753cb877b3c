import { type ReactNode, useState } from 'react'
import { MailedProof } from '../account/ProvenForm'
import { useProfile } from '../account/useProfile'
import { request } from '../api/request'
import { graphql } from '../generated'
import type { ChannelKind, NotificationKind } from '../generated/graphql'
import { t } from '../language/language'
import { ActionForm } from '../ui/ActionForm'
import { Checks } from '../ui/Checks'
import { Confirm } from '../ui/Confirm'
import { DialogButton } from '../ui/DialogButton'
import { TaskButton } from '../ui/TaskButton'
import { MailForm } from './MailForm'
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
  channel: { channel, address, status, lastFailure, kinds },
  onChange,
  children,
}: Props): ReactNode {
  const [edited, setEdited] = useState<NotificationKind[]>()
  const [tested, setTested] = useState(false)
  const isUnsubscribed = kinds.length === 0 && (status === 'ACTIVE' || status === 'FAILING')

  async function test(): Promise<void> {
    await request(TEST, { channel })
    setTested(true)
    await onChange()
  }

  async function save(kinds: NotificationKind[]): Promise<void> {
    await request(SET_KINDS, { input: { channel, kinds } })
    await onChange()
    setEdited(undefined)
  }

  return (
    <li className="stack">
      <div className="row apart">
        <p>
          <b>{channelName(channel)}</b> {address}
        </p>
        <span className={status === 'ACTIVE' && !isUnsubscribed ? 'stamp' : 'stamp red'}>
          {isUnsubscribed ? t('Unsubscribed', 'Вы отписались') : statusName(status)}
        </span>
      </div>
      {lastFailure && <p className="notice red">{lastFailure}</p>}
      {channel === 'MAIL' && status === 'UNCONFIRMED' && (
        <p className="notice" role="status">
          {t(
            'Open the link in the letter to confirm the address.',
            'Откройте ссылку из письма, чтобы подтвердить адрес.',
          )}
        </p>
      )}
      {children}
      <div className="row">
        {isUnsubscribed && (
          <TaskButton onClick={() => save(kindNames().map(([kind]) => kind))}>
            {t('Subscribe again', 'Подписаться снова')}
          </TaskButton>
        )}
        {status !== 'UNCONFIRMED' && <TaskButton onClick={test}>{t('Send a test', 'Проверить')}</TaskButton>}
        {channel === 'MAIL' && status !== 'UNCONFIRMED' && <ChangeAddress onChange={onChange} />}
        <Remove channel={channel} onChange={onChange} />
        {tested && <small role="status">{t('A test is on its way.', 'Пробное сообщение в пути.')}</small>}
      </div>
      <details>
        <summary>{t('What to send', 'Что присылать')}</summary>
        <ActionForm
          action={t('Save', 'Сохранить')}
          done={t('Saved.', 'Сохранено.')}
          onSubmit={() => save(edited ?? kinds)}
        >
          <Checks
            label={channelName(channel)}
            options={kindNames()}
            value={edited ?? kinds}
            onChange={setEdited}
          />
        </ActionForm>
      </details>
    </li>
  )
}

function ChangeAddress({ onChange }: Pick<Props, 'onChange'>): ReactNode {
  const title = t('Change the address', 'Сменить адрес')
  return (
    <DialogButton title={title}>
      {(close) => (
        <MailForm action={title} onChange={() => onChange().then(close)}>
          <p>
            {t(
              'The old address stops at once. The new one gets your mail, and can sign you in, once you confirm it.',
              'Старый адрес отключится сразу. На новый письма и ссылки для входа начнут приходить после подтверждения.',
            )}
          </p>
        </MailForm>
      )}
    </DialogButton>
  )
}

function Remove({ channel, onChange }: Pick<Props, 'onChange'> & { channel: ChannelKind }): ReactNode {
  const title = t('Remove', 'Удалить')
  const proof = useProfile().data?.profile.proof
  // The address is all that guards an account without a password.
  if (channel === 'MAIL' && proof === 'MAILED_LINK')
    return <DialogButton title={title}>{() => <MailedProof />}</DialogButton>
  return (
    <Confirm action={title} onConfirm={() => request(REMOVE, { channel }).then(onChange)}>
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
  )
}
