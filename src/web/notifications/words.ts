import type { ChannelKind, ChannelStatus, NotificationKind } from '../generated/graphql'
import { t } from '../language/language'

export function channelName(channel: ChannelKind): string {
  return {
    MAIL: t('Mail', 'Почта'),
    PUSH: t('Push notifications', 'Push-уведомления'),
    TELEGRAM: 'Telegram',
    DISCORD: 'Discord',
    SLACK: 'Slack',
  }[channel]
}

export function statusName(status: ChannelStatus): string {
  return {
    UNCONFIRMED: t('Not confirmed', 'Ждёт подтверждения'),
    ACTIVE: t('Working', 'Работает'),
    FAILING: t('Failing', 'Сбоит'),
    DISABLED: t('Switched off', 'Отключено'),
  }[status]
}

export function kindNames(): [NotificationKind, string][] {
  const names: Record<NotificationKind, string> = {
    TURN: t('My turn, and pauses', 'Мой ход и паузы'),
    REMINDER: t('Time is running out', 'Время на исходе'),
    EXPIRY: t('Time has run out, or a bot stands in', 'Время вышло или играет бот'),
    OFFER: t('Deals and offers', 'Сделки и предложения'),
    INVITATION: t('Invitations', 'Приглашения'),
    MENTION: t('Mentions in chat', 'Упоминания в чате'),
    START: t('A game begins, or a seat is handed over', 'Начало игры и передача места'),
    RESULT: t('Results', 'Итоги игры'),
    TROUBLE: t('A channel is switched off', 'Отключение канала'),
  }
  return Object.entries(names) as [NotificationKind, string][]
}
