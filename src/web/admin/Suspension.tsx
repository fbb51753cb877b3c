import type { ReactNode } from 'react'
import { graphql } from '../generated'
import { t } from '../language/language'
import { Action } from './Action'

const SUSPEND = graphql(`
  mutation SuspendUser($input: SuspendUserInput!) {
    suspendUser(input: $input) {
      id
    }
  }
`)

const REINSTATE = graphql(`
  mutation ReinstateUser($input: ReinstateUserInput!) {
    reinstateUser(input: $input) {
      id
    }
  }
`)

interface Props {
  user: { id: string; name: string; suspendedAt: string | null }
  onDone: () => unknown
}

/** Suspends a user, or reinstates one who is suspended. */
export function Suspension({ user: { id: userId, name, suspendedAt }, onDone }: Props): ReactNode {
  return suspendedAt ? (
    <Action name={t('Reinstate', 'Разблокировать')} mutation={REINSTATE} input={{ userId }} onDone={onDone}>
      <p>{t(`${name} can sign in and play again.`, `${name} снова сможет входить и играть.`)}</p>
    </Action>
  ) : (
    <Action name={t('Suspend', 'Заблокировать')} mutation={SUSPEND} input={{ userId }} onDone={onDone}>
      <p>
        {t(
          `${name} is shut out. Bots play their seats, and their open games leave the lobby.`,
          `${name} потеряет доступ. В начатых партиях это место займёт бот, а открытые исчезнут из списка.`,
        )}
      </p>
    </Action>
  )
}
