import { type ReactNode, useState } from 'react'
import { request } from '../api/request'
import { graphql } from '../generated'
import { dateTime } from '../language/format'
import { t } from '../language/language'
import { Copyable } from '../ui/Copyable'
import { Panel } from '../ui/Panel'
import { ProvenForm } from './ProvenForm'
import { useProfile } from './useProfile'

const CREATE = graphql(`
  mutation CreateRecoveryLink($password: String) {
    createRecoveryLink(input: { password: $password }) {
      url
    }
  }
`)

export function RecoveryLink({ onMade }: { onMade?: () => void }): ReactNode {
  const { data, mutate } = useProfile()
  const madeAt = data?.profile.recoveryLinkCreatedAt
  const [shown, setShown] = useState<{ url: string; madeAt: typeof madeAt }>()

  async function create(password: string | null): Promise<void> {
    const { url } = (await request(CREATE, { password })).createRecoveryLink
    const saved = await mutate()
    setShown({ url: new URL(url, location.origin).href, madeAt: saved?.profile.recoveryLinkCreatedAt })
    onMade?.()
  }

  // A link that has since been used or replaced is not left on show.
  const isShown = shown && (!shown.madeAt || shown.madeAt === madeAt)
  return (
    <Panel title={t('Recovery link', 'Запасная ссылка')} colour="red">
      {isShown ? (
        <>
          <Copyable label={t('Save it now', 'Сохраните её сейчас')} value={shown.url} />
          <p role="status">
            {t(
              'Keep it outside this browser, such as in a message to yourself. It is shown only now, and works once. Whoever opens it has your account.',
              'Храните её вне этого браузера, например в сообщении самому себе. Она видна только сейчас и сработает один раз. Открывший её получит ваш аккаунт.',
            )}
          </p>
        </>
      ) : (
        <>
          <p>
            {madeAt
              ? t(
                  `You made one on ${dateTime(madeAt)}. It works until you use or replace it.`,
                  `Ссылка создана ${dateTime(madeAt)}. Она действует, пока вы её не используете или не замените.`,
                )
              : t(
                  'It lets you back into your games from any device, if this one forgets you. It does not expire.',
                  'По ней вы вернётесь к своим играм с любого устройства, если это вас забудет. Срока действия у неё нет.',
                )}
          </p>
          <ProvenForm
            action={
              madeAt
                ? t('Replace the link', 'Заменить ссылку')
                : t('Get a recovery link', 'Получить запасную ссылку')
            }
            onSubmit={create}
          />
        </>
      )}
    </Panel>
  )
}
