import type { LiveGameFragment } from '../../generated/graphql'

export type Tradable = LiveGameFragment['tradable'][number]

/** What the dialog of deals opens on. With neither, it chooses the rival itself. */
export interface DealTopic {
  rival?: number
  /** Starts a new deal that holds this. */
  item?: Tradable
}
