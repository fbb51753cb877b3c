/** Something that a user must be told. It holds nothing that the user may not see. */
export interface Notice {
  readonly type: string
  readonly userId: string
  readonly data: object
  readonly at: Date
}

export interface QueuedNotice extends Notice {
  readonly id: string
}
