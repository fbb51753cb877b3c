import { Fragment, type ReactNode } from 'react'
import { Link } from 'wouter'

interface Person {
  id: string
  name: string
}

/** A person's name, which leads to their profile. */
export function UserLink({ user: { id, name } }: { user: Person }): ReactNode {
  return (
    <Link href={`/users/${id}`} className="user-link">
      <bdi>{name}</bdi>
    </Link>
  )
}

/** A seat's name. A bot has no profile to lead to. */
export function PlayerLink({
  seat: { name, user },
}: {
  seat: { name: string; user: { id: string } | null }
}): ReactNode {
  return user ? <UserLink user={{ id: user.id, name }} /> : <bdi>{name}</bdi>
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
