import { type ReactNode, useState } from 'react'
import { request } from '../api/request'
import { graphql } from '../generated'
import type { ReportKind } from '../generated/graphql'
import { t } from '../language/language'
import { Confirm } from '../ui/Confirm'
import { Select } from '../ui/fields'
import { TextField } from '../ui/TextField'
import { reportKinds } from './words'

const REPORT = graphql(`
  mutation ReportUser($input: ReportUserInput!) {
    reportUser(input: $input) {
      id
    }
  }
`)

/** A person, and where the reader met them. */
export interface Encounter {
  user: { id: string; name: string }
  gameId?: string
  messageNumber?: number
}

export function ReportButton({ user, gameId, messageNumber }: Encounter): ReactNode {
  const [kind, setKind] = useState<ReportKind>('ABUSE')
  const [note, setNote] = useState('')
  const [isSent, setSent] = useState(false)

  async function send(): Promise<void> {
    await request(REPORT, { input: { userId: user.id, gameId, messageNumber, kind, note } })
    setSent(true)
  }

  return (
    <>
      <Confirm action={t('Report', 'Пожаловаться')} onConfirm={send}>
        <Select
          label={t('What is wrong', 'В чём дело')}
          value={kind}
          onChange={setKind}
          options={reportKinds()}
        />
        <TextField
          label={t('Details, if any', 'Подробности, если есть')}
          maxLength={1_000}
          value={note}
          onChange={setNote}
        />
        <small>
          {gameId &&
            t(
              'The site’s operators will see up to 30 messages of this game’s chat. ',
              'Операторы сайта увидят до 30 сообщений из чата этой партии. ',
            )}
          {t(`${user.name} is not told.`, `${user.name} о жалобе не узнает.`)}
        </small>
      </Confirm>
      {isSent && <small role="status">{t('Your report is sent.', 'Жалоба отправлена.')}</small>}
    </>
  )
}
