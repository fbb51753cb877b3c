import { type ReactNode, useState } from 'react'
import { request } from '../api/request'
import { graphql } from '../generated'
import { dateTime } from '../language/format'
import { t } from '../language/language'
import { Copyable } from '../ui/Copyable'
import { TaskButton } from '../ui/TaskButton'

const CREATE_LINK = graphql(`
  mutation DeviceLink {
    createSignInLink {
      url
      expiresAt
    }
  }
`)

export function DeviceLink(): ReactNode {
  const [link, setLink] = useState<{ url: string; expiresAt: string }>()
  return (
    <>
      <TaskButton
        variant="usual"
        onClick={async () => setLink((await request(CREATE_LINK, {})).createSignInLink)}
      >
        {t('Get a sign-in link', 'Получить ссылку для входа')}
      </TaskButton>
      {link && (
        <>
          <Copyable
            label={t('Open it on your other device', 'Откройте её на другом устройстве')}
            value={new URL(link.url, location.origin).href}
          />
          <small role="status">
            {t(
              'Show it to nobody: whoever opens it plays as you. It works once, until',
              'Никому её не показывайте: открывший войдёт под вашим именем. Она сработает один раз, до',
            )}{' '}
            {dateTime(link.expiresAt)}.
          </small>
        </>
      )}
    </>
  )
}
