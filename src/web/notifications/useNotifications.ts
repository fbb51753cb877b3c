import { type Query, useQuery } from '../api/useQuery'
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

/** An address is confirmed in another app, and the page learns of it when it has the focus again. */
export function useNotifications(): Query<NotificationSettingsQuery> {
  return useQuery(SETTINGS, {}, { focusThrottleInterval: 0 })
}
