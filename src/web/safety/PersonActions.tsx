import type { ReactNode } from 'react'
import { useSession } from '../api/session'
import { useQuery } from '../api/useQuery'
import { graphql } from '../generated'
import { Loaded } from '../ui/Loaded'
import { BlockButton } from './BlockButton'
import { type Encounter, ReportButton } from './ReportButton'

const IS_BLOCKED = graphql(`
  query IsBlocked($userId: ID!) {
    userById(userId: $userId) {
      isBlocked
    }
  }
`)

/** Blocking and reporting someone. It shows nothing to that person, or to a visitor who is signed out. */
export function PersonActions(encounter: Encounter): ReactNode {
  const { user } = encounter
  const me = useSession()?.user.id
  const isOther = me !== undefined && me !== user.id
  const query = useQuery(IS_BLOCKED, isOther ? { userId: user.id } : null)
  if (!isOther) return null
  return (
    <Loaded query={query}>
      {({ userById }) => (
        <div className="row">
          <BlockButton user={user} isBlocked={userById?.isBlocked ?? false} />
          <ReportButton {...encounter} />
        </div>
      )}
    </Loaded>
  )
}
