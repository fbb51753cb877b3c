import { type ReactNode, useState } from 'react'
import { useLocation } from 'wouter'
import { request } from '../api/request'
import { t } from '../language/language'
import { useNotifications } from '../notifications/useNotifications'
import { ActionForm } from '../ui/ActionForm'
import { DialogButton } from '../ui/DialogButton'
import { Loaded } from '../ui/Loaded'
import { MAIL_LINK } from './ByMail'
import { CurrentPassword } from './CurrentPassword'
import { useCanMail } from './useCanMail'
import { useProfile } from './useProfile'

interface Props {
  action: string
  done?: string
  /** It is given the current password, if that was asked for. */
  onSubmit: (password: string | null) => Promise<unknown>
  children?: ReactNode
}

/** A form for a change that takes more than a token. It asks for whichever proof the account needs now. */
export function ProvenForm({ onSubmit, children, ...words }: Props): ReactNode {
  const query = useProfile()
  const [password, setPassword] = useState('')

  async function submit(): Promise<void> {
    try {
      await onSubmit(password || null)
      setPassword('')
    } finally {
      // A refusal may mean that the proof needed has changed since the form was shown.
      await query.mutate()
    }
  }

  return (
    <Loaded query={query}>
      {({ profile: { proof } }) =>
        proof === 'MAILED_LINK' ? (
          <MailedProof />
        ) : (
          <ActionForm {...words} onSubmit={submit}>
            {children}
            {proof === 'PASSWORD' && <CurrentPassword value={password} onChange={setPassword} />}
          </ActionForm>
        )
      }
    </Loaded>
  )
}

/** `Confirm`, for a change that takes more than a token. */
export function ProvenConfirm({
  action,
  onConfirm,
  children,
}: Pick<Props, 'action' | 'children'> & { onConfirm: Props['onSubmit'] }): ReactNode {
  return (
    <DialogButton title={action}>
      {(close) => (
        <ProvenForm action={action} onSubmit={(password) => onConfirm(password).then(close)}>
          {children}
        </ProvenForm>
      )}
    </DialogButton>
  )
}

/** Mails a sign-in link that leads back to this page. */
export function MailedProof(): ReactNode {
  const [here] = useLocation()
  const canMail = useCanMail()
  const address = useNotifications().data?.notifications.channels.find(
    ({ channel }) => channel === 'MAIL',
  )?.address
  if (!address || canMail === undefined) return null
  if (!canMail) {
    return (
      <p>
        {t(
          'First sign in by your recovery link, or ask the operator for a link: this server cannot mail one.',
          'Сначала войдите по запасной ссылке или попросите ссылку у оператора: этот сервер не отправляет писем.',
        )}
      </p>
    )
  }
  return (
    <ActionForm
      action={t('Mail me a link', 'Прислать ссылку')}
      done={t('The link is on its way.', 'Ссылка уже в пути.')}
      onSubmit={() => request(MAIL_LINK, { address, next: here.replace(/\/$/, '') || null })}
    >
      <p>
        {t(
          `First show that it is you. We will mail a link to ${address}, which brings you back here for 15 minutes.`,
          `Сначала подтвердите, что это вы. Ссылка придёт на ${address} и вернёт вас сюда. После этого у вас будет 15 минут.`,
        )}
      </p>
    </ActionForm>
  )
}
