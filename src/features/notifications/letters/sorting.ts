import { secondsAfter } from '../../../infra/clock.js'
import type { Channel, Letter, Schedule, User } from '../../../infra/database/generated/client.js'
import type { Courier } from '../courier.js'
import { factsOf, kindOf } from '../events.js'
import { Failure } from '../failure.js'
import { reportFailure } from '../report.js'
import { compose } from './compose.js'
import type { Note } from './note.js'
import { releaseAt } from './timing.js'

/** A question that came in the reply to a person's own move is likely to be answered on the spot. */
const SECONDS_TO_ANSWER_UNTOLD = 60

export type Addressee = Channel & { readonly user: User & { readonly schedule: Schedule | null } }

export interface Ready {
  readonly letter: Letter
  readonly note: Note
}

/**
 * Goes through the letters that are due, dropping and holding as it goes, and gives those for the next message:
 * one that goes alone, or else the day's digest with the most urgent game first.
 */
export async function nextToSend(
  courier: Courier,
  channel: Addressee,
  letters: readonly Letter[],
): Promise<Ready[]> {
  const { letter: table } = courier.db.prisma
  const { user } = channel
  const digest: Ready[] = []
  for (const letter of letters) {
    const where = { id: letter.id }
    const note = isWanted(channel, letter) ? await worded(courier, channel, letter) : null
    if (note === null) await table.deleteMany({ where })
    if (!note) continue
    if (kindOf(letter) === null) return [{ letter, note }]

    const now = courier.clock()
    const since = secondsAfter(letter.createdAt, factsOf(letter).afterOwnMove ? SECONDS_TO_ANSWER_UNTOLD : 0)
    const dueAt = releaseAt({ ...user.schedule, timeZone: user.timeZone }, since, now)
    const deadline = note.decision?.deadline
    const cannotWait = dueAt > now && deadline !== undefined && deadline <= dueAt
    if (dueAt > now && !cannotWait) await table.updateMany({ where, data: { dueAt } })
    else if (cannotWait || !user.schedule?.digestAt) return [{ letter, note }]
    else digest.push({ letter, note })
  }
  return byUrgency(digest)
}

function isWanted({ muted, user }: Addressee, letter: Letter): boolean {
  const kind = kindOf(letter)
  return !user.deletedAt && (kind === null || !muted.includes(kind))
}

/** Undefined if that failed. The letter is then put off alone, so that a broken game holds up no other. */
async function worded(
  courier: Courier,
  channel: Addressee,
  letter: Letter,
): Promise<Note | null | undefined> {
  try {
    return await compose(courier, channel, channel.user, letter)
  } catch (err) {
    courier.log.error({ err }, 'A letter could not be worded')
    await putOff(
      courier,
      channel,
      [letter],
      new Failure('The server could not word this message.', { isOperators: true }),
    )
    return undefined
  }
}

/** Reports a failed message and sets its next attempt. The letters of a digest come back together. */
export async function putOff(
  courier: Courier,
  channel: Channel,
  letters: readonly Letter[],
  failure: Failure,
): Promise<void> {
  const earlier = Math.min(...letters.map(({ attempts }) => attempts))
  const dueAt = failure.retryAt(courier.clock(), earlier)
  reportFailure(courier, failure, {
    channel: channel.kind,
    endpointId: channel.id,
    attempt: earlier + 1,
    retryAt: dueAt,
  })
  await courier.db.prisma.letter.updateMany({
    where: { id: { in: letters.map(({ id }) => id) } },
    data: { dueAt, attempts: { increment: 1 }, lastFailure: failure.message },
  })
}

function byUrgency(digest: readonly Ready[]): Ready[] {
  const deadlines = new Map(
    digest.flatMap(({ note }) => (note.decision?.deadline ? [[note.gameId, note.decision.deadline]] : [])),
  )
  const urgency = ({ note }: Ready): number =>
    deadlines.get(note.gameId)?.getTime() ?? Number.MAX_SAFE_INTEGER
  return digest.toSorted(
    (a, b) => urgency(a) - urgency(b) || (a.note.gameId ?? '').localeCompare(b.note.gameId ?? ''),
  )
}
