import type { Channel, Notification } from '../../../infra/database/generated/client.js'
import type { NoticeContext, NoticeText } from '../../../operations/notice.js'
import type { Services } from '../../../operations/services.js'
import { awaitedDecision } from '../../games/notice-context.js'
import { messageId } from '../message-id.js'
import { readNotice } from '../stored-notice.js'

/** The message after a press of a button: what the player's move did, and their next question. It is never held. */
export const FOLLOW_UP = 'button.follow_up'

interface FollowUp {
  readonly gameId: string
  /** The game's last move after the press. */
  readonly seq: number
  /** The move that the press made, if it made one. */
  readonly moveSeq?: number
}

/** A channel gets one follow-up for each position of a game, however often a button is pressed. */
function idOf(channel: Channel, gameId: unknown, seq: unknown): string {
  return messageId([FOLLOW_UP, channel.id, gameId, seq].join(' '))
}

export async function enqueueFollowUp(
  { db, clock }: Services,
  channel: Channel,
  data: FollowUp,
): Promise<void> {
  const [id, now] = [idOf(channel, data.gameId, data.seq), clock()]
  await db.prisma.notification.createMany({
    data: { id, channelId: channel.id, type: FOLLOW_UP, data: { ...data }, createdAt: now, dueAt: now },
    skipDuplicates: true,
  })
}

/** Whether this is the announcement of a question that the channel has had in a follow-up already. */
export async function wasSentAsFollowUp(
  { db }: Services,
  channel: Channel,
  notification: Notification,
): Promise<boolean> {
  const { gameId, seq, afterOwnMove } = readNotice(notification).data
  if (channel.kind !== 'TELEGRAM' || !afterOwnMove) return false
  return (await db.prisma.notification.count({ where: { id: idOf(channel, gameId, seq) } })) > 0
}

export async function wordFollowUp(
  { data }: Notification,
  context: NoticeContext,
): Promise<NoticeText | null> {
  const { moveSeq } = data as unknown as FollowUp
  const view = await context.view()
  const decision = awaitedDecision(view)
  const moves = moveSeq === undefined ? undefined : await view.moves(moveSeq, moveSeq)
  if (decision) return { subject: { en: 'Your turn', ru: 'Ваш ход' }, moves, decision }
  return moves ? { subject: { en: 'Your move is made', ru: 'Ход сделан' }, moves } : null
}
