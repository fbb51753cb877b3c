import { Fragment, type ReactNode } from 'react'
import { Link } from 'wouter'
import { t } from '../language/language'

interface Person {
  id: string
  name: string
  isBot: boolean
}

/** Follows the name of a bot account. It is outside the name, so that no name can imitate it. */
export function BotMark({ user }: { user?: { isBot: boolean } | null }): ReactNode {
  return user?.isBot && <span className="stamp bot-mark">{t('bot', 'бот')}</span>
}

/** A person's name, which leads to their profile. */
export function UserLink({ user }: { user: Person }): ReactNode {
  return (
    <>
      <Link href={`/users/${user.id}`} className="user-link">
        <bdi>{user.name}</bdi>
      </Link>
      <BotMark user={user} />
    </>
  )
}

/** A seat's name. The server's own bot has no profile to lead to. */
export function PlayerLink({
  seat: { name, user },
}: {
  seat: { name: string; user: Omit<Person, 'name'> | null }
}): ReactNode {
  return user ? <UserLink user={{ ...user, name }} /> : <bdi>{name}</bdi>
}

export function UserLinks({ users }: { users: readonly Person[] }): ReactNode {
  return withCommas(users.map((user) => <UserLink user={user} />))
}

export function withCommas(names: readonly ReactNode[]): ReactNode {
  return names.map((name, index) => (
    <Fragment key={index}>
      {index > 0 && ', '}
      {name}
    </Fragment>
  ))
}
