import type { ReactNode } from 'react'
import { mutate } from 'swr'
import { request } from '../api/request'
import { graphql } from '../generated'
import { t } from '../language/language'
import { Confirm } from '../ui/Confirm'
import { TaskButton } from '../ui/TaskButton'

const BLOCK = graphql(`
  mutation BlockUser($userId: ID!) {
    blockUser(input: { userId: $userId })
  }
`)

const UNBLOCK = graphql(`
  mutation UnblockUser($userId: ID!) {
    unblockUser(input: { userId: $userId })
  }
`)

/** A block changes the chat, its unread count and the lists of games, and no subscription announces it. */
const reloadQueries = (): Promise<unknown> => mutate((key) => Array.isArray(key) && key[0] !== 'code')

interface Props {
  user: { id: string; name: string }
  isBlocked: boolean
}

export function BlockButton({ user: { id: userId, name }, isBlocked }: Props): ReactNode {
  if (isBlocked) {
    return (
      <TaskButton onClick={() => request(UNBLOCK, { userId }).then(reloadQueries)}>
        {t('Unblock', 'Убрать из чёрного списка')}
      </TaskButton>
    )
  }
  return (
    <Confirm
      action={t('Block', 'В чёрный список')}
      onConfirm={() => request(BLOCK, { userId }).then(reloadQueries)}
    >
      <p>
        {t(
          `${name} will not be able to invite you, mention you or join your games, and you will not see their chat. Games that you already share go on.`,
          `${name} не сможет приглашать вас, упоминать и садиться за ваш стол, а вы не увидите сообщений этого игрока. Общие партии продолжатся.`,
        )}
      </p>
      <small>
        {t(
          'They are not told. You can undo this in Settings.',
          'Игрок не получит уведомления. Отменить это можно в настройках.',
        )}
      </small>
    </Confirm>
  )
}
