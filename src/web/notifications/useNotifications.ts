import { LIVE, type Query, useQuery } from '../api/useQuery'
import { graphql } from '../generated'
import type { NotificationSettingsQuery } from '../generated/graphql'

const SETTINGS = graphql(`
  query NotificationSettings {
    notifications {
      available
      channels {
        channel
        address
        status
        kinds
        lastFailure
      }
      quietHours {
        from
        until
      }
      digestAt
    }
  }
`)

export type Notifications = NotificationSettingsQuery['notifications']

/** An address is confirmed or unsubscribed in another app, and a test message fails a moment after it is sent. */
export function useNotifications(): Query<NotificationSettingsQuery> {
  return useQuery(SETTINGS, {}, LIVE)
}
