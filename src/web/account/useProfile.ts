import { LIVE, type Query, useQuery } from '../api/useQuery'
import { graphql } from '../generated'
import type { OwnProfileQuery } from '../generated/graphql'

const PROFILE = graphql(`
  query OwnProfile {
    profile {
      name
      language
      timeZone
      hasPassword
      recoveryLinkCreatedAt
      proof
      isAdmin
      isBot
    }
  }
`)

export interface ProfileProps {
  profile: OwnProfileQuery['profile']
  onChange: () => Promise<unknown>
}

/** The proof that it needs changes by itself: an address is confirmed, or a sign-in by link grows old. */
export function useProfile(): Query<OwnProfileQuery> {
  return useQuery(PROFILE, {}, { ...LIVE, keepPreviousData: true })
}
