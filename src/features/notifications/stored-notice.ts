import { type NoticeDeclaration, NOTICES, type NotificationKind } from '../../operations/notice.js'

/** A row of the outbox or of a channel's queue. Its data fits the declaration of its type. */
interface StoredNotice {
  readonly type: string
  readonly data: unknown
}

type Data = Record<string, unknown> & { readonly gameId?: string }

/** The declaration's fields are missing for a type that this server does not know. */
export function readNotice({
  type,
  data,
}: StoredNotice): Partial<Omit<NoticeDeclaration, 'data'>> & { data: Data } {
  return { ...NOTICES.get(type), data: data as Data }
}

/** Null for what people cannot switch off: it is for webhooks only, or they have just asked for it. */
export function kindOf(notice: StoredNotice): NotificationKind | null {
  const { people, data } = readNotice(notice)
  return people?.kind(data) ?? null
}
