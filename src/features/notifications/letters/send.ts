import { secondsAfter } from '../../../infra/clock.js'
import { pascalCase } from '../../../operations/spelling.js'
import type { Channel } from '../../../infra/database/generated/client.js'
import { carrierOf } from '../channels/carriers.js'
import type { Courier } from '../courier.js'
import { kindOf } from '../events.js'
import { Failure } from '../failure.js'
import { messageId } from '../message-id.js'
import type { Parcel } from './note.js'
import { type Addressee, nextToSend, putOff, type Ready } from './sorting.js'
import { WORDS } from './words.js'

const MAX_IN_A_TURN = 200

/** Sends a channel its next message, if one is ready. Tells when it may be sent another. */
export async function sendLetters(courier: Courier, channelId: string): Promise<Date> {
  const { db, clock } = courier
  const channel = await db.prisma.channel.findUnique({
    where: { id: channelId },
    include: { user: { include: { schedule: true } } },
  })
  if (!channel) return clock()
  const due = await db.prisma.letter.findMany({
    where: { channelId, dueAt: { lte: clock() } },
    orderBy: [{ createdAt: 'asc' }, { type: 'asc' }],
    take: MAX_IN_A_TURN,
  })
  const carrier = carrierOf(courier, channel.kind)
  if (due.length === 0) return clock()
  if (!carrier) {
    await putOff(
      courier,
      channel,
      due,
      new Failure('This server is no longer set up for this channel.', { isOperators: true }),
    )
    return clock()
  }

  const ready = (await nextToSend(courier, channel, due)).slice(0, carrier.capacity)
  if (ready.length === 0) return clock()
  const letters = ready.map(({ letter }) => letter)
  try {
    await carrier.send(channel, pack(channel, ready))
  } catch (error) {
    if (!(error instanceof Failure)) throw error
    await putOff(courier, channel, letters, error)
    await noteFailure(courier, channel, error)
    return error.freeAt(clock())
  }
  await db.prisma.letter.updateMany({
    where: { id: { in: letters.map(({ id }) => id) } },
    data: { dueAt: null, deliveredAt: clock(), attempts: { increment: 1 } },
  })
  if (channel.failingSince) {
    await db.prisma.channel.updateMany({
      where: { id: channelId },
      data: { failingSince: null, lastFailure: null },
    })
  }
  return secondsAfter(clock(), carrier.gapSeconds)
}

function pack({ user: { language } }: Addressee, ready: readonly Ready[]): Parcel {
  // A turn and its reminder say the same, so a digest keeps the later one.
  const notes = ready
    .map(({ note }) => note)
    .filter(
      (note, index, all) =>
        !note.decision || all.findLastIndex((each) => each.decision?.id === note.decision?.id) === index,
    )
  const [first, second] = notes
  return {
    id: messageId(ready.map(({ letter }) => letter.id).join()),
    language,
    subject: first && !second ? first.subject : WORDS[language].digest,
    notes,
    requested: ready.every(({ letter }) => kindOf(letter) === null),
  }
}

/** Only an address that is gone is switched off: days of failure may be the fault of this server's own mail. */
async function noteFailure({ db, clock }: Courier, channel: Channel, failure: Failure): Promise<void> {
  const { id, userId, kind, failingSince } = channel
  const [now, reason] = [clock(), failure.message]
  await db.prisma.channel.updateMany({
    where: { id },
    data: { failingSince: failingSince ?? now, lastFailure: reason },
  })
  if (failure.particulars.verdict !== 'gone') return

  await db.prisma.$transaction(async (tx) => {
    const { count } = await tx.channel.updateMany({
      where: { id, disabledAt: null },
      data: { disabledAt: now },
    })
    await tx.letter.updateMany({
      where: { channelId: id, dueAt: { not: null } },
      data: { dueAt: null, lastFailure: reason },
    })
    if (count === 0) return
    const data = {
      channel: kind,
      destination: kind === 'MAIL' ? channel.address : pascalCase(kind.toLowerCase()),
      reason,
    }
    await tx.notice.create({ data: { type: 'channel.disabled', userId, data, at: now, dueAt: now } })
  })
}
