import type { ReactNode } from 'react'
import { graphql } from '../generated'
import type { AuditedFragment } from '../generated/graphql'
import { duration } from '../language/format'
import { t } from '../language/language'
import { UserLink } from '../ui/UserLink'
import { GameLink } from './GameLink'

graphql(`
  fragment Audited on AuditEntry {
    action
    subject
    detail
    endpoint
    seat
    seconds
    user {
      id
      name
      isBot
    }
    game {
      ...LabelledGame
    }
  }
`)

/** What an operator did, in words, followed by whom and which game it concerned. */
export function AuditedAction({ entry }: { entry: AuditedFragment }): ReactNode {
  const { user, game, seat } = entry
  const who = user ? <UserLink user={user} /> : seat !== null && t(`seat ${seat + 1}`, `место ${seat + 1}`)
  return (
    <>
      <b>{wordsFor(entry)}</b>
      {(who || game) && ': '}
      {who}
      {who && game && t(', in ', ', партия ')}
      {game && <GameLink game={game} />}
    </>
  )
}

function wordsFor(entry: AuditedFragment): string {
  const { action, detail, seat, seconds } = entry
  const time = duration(seconds ?? 0)
  const words: Record<string, string> = {
    endGame: t('Ended a game', 'Прекращена партия'),
    extendDeadline:
      seat === null
        ? t(`Gave ${time} more to all who must decide`, `Срок продлён на ${time} всем, кто должен решать`)
        : t(`Gave ${time} more`, `Срок продлён на ${time}`),
    handSeatToBot: t('Handed a seat to a bot', 'Место передано боту'),
    suspendUser: t('Suspended', 'Заблокирован игрок'),
    reinstateUser: t('Reinstated', 'Разблокирован игрок'),
    annulGames: t('Annulled the games of', 'Аннулированы партии игрока'),
    resolveReport:
      detail === 'upheld'
        ? t('Upheld a report about', 'Подтверждена жалоба на игрока')
        : t('Dismissed a report about', 'Отклонена жалоба на игрока'),
    grantAdmin: t('Made an admin', 'Назначен администратор'),
    revokeAdmin: t('Took admin rights from', 'Снят администратор'),
    createSignInLink: t('Made a sign-in link for', 'Создана ссылка для входа'),
    retryDeliveries: `${t('Sent failed messages again', 'Повторена отправка сообщений')} (${endpointOf(entry)})`,
  }
  return words[action] ?? action
}

function endpointOf({ subject, endpoint }: AuditedFragment): string {
  if (subject === null) return t('to everyone', 'всем')
  const names: Record<string, string> = {
    WEBHOOK: t('a webhook', 'вебхук'),
    MAIL: t('mail', 'почта'),
    PUSH: t('push', 'пуш-уведомления'),
    DISCORD: 'Discord',
    SLACK: 'Slack',
    TELEGRAM: 'Telegram',
  }
  return names[endpoint ?? ''] ?? t('a destination since removed', 'получатель уже удалён')
}
