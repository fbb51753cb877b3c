/** An event as it is stored: what happened, with no text. */
export interface GameEvent {
  readonly type: string
  readonly [field: string]: unknown
}
