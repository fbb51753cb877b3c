import { z } from 'zod'
import { WORK } from '../../operations/budget.js'
import type { User } from '../../operations/caller.js'
import { id, list, object, text } from '../../operations/fields.js'
import { defineInputFault } from '../../operations/input-faults.js'
import { orElse } from '../../operations/input.js'
import { type Call, defineOperation } from '../../operations/operation.js'
import { defineRefusal } from '../../operations/refusal.js'
import type { Preset } from '../../rules/bots/orders.js'
import { userShape } from '../accounts/users.js'
import { welcomeCheck, whyUnwelcome } from '../games/admission.js'
import { readVacation } from '../games/clocks/vacation-store.js'
import type { Draft } from '../games/draft.js'
import { admit, admitPlayer, mustBeOpen, peopleOf, seatAt, seatOf, wasInvited } from '../games/game.js'
import { gameId } from '../games/inputs.js'
import { whyUnrated } from '../games/rated.js'
import { changeAndView } from '../games/read.js'
import type { GameRecord } from '../games/store/game-record.js'
import { Localiser } from '../games/views/context.js'
import { changedFiguresField, viewChangedFigures } from '../games/views/figures.js'
import { gameShape, type GameView } from '../games/views/game.js'
import { ordersPreset } from '../games/views/orders.js'
import { ratedFields } from '../games/views/rated.js'
import { termFields } from '../games/views/terms.js'
import { viewOptions, viewTitle } from '../games/views/title.js'

const NOT_A_SALT = defineInputFault('NOT_A_SALT', {
  en: 'must be 1 to 64 Latin letters, digits, "_" or "-"',
  ru: 'должно состоять из латинских букв, цифр, «_» или «-», от 1 до 64 знаков',
})

const rematchIsReserved = defineRefusal('FORBIDDEN', 'REMATCH_IS_RESERVED', {
  en: 'The seats of a rematch are kept for those who are invited.',
  ru: 'Места в реванше оставлены для приглашённых.',
})

const tableIsReserved = defineRefusal('FORBIDDEN', 'TABLE_IS_RESERVED', {
  en: 'The seats at this table are kept for those whom its organiser has named.',
  ru: 'Места за этим столом оставлены для тех, кого назвал организатор.',
})

const alreadySalted = defineRefusal('ILLEGAL_ACTION', 'SALT_ALREADY_ADDED', {
  en: 'You have already added a salt to this game.',
  ru: 'Вы уже добавили соль в эту партию.',
})

const noSuchInvitation = defineRefusal('NOT_FOUND', 'NO_SUCH_INVITATION', {
  en: 'There is no such invitation.',
  ru: 'Такого приглашения нет.',
})

const salt = text('Stirred into the dice: 1 to 64 Latin letters, digits, `_` or `-`.').regex(
  /^[\w-]{1,64}$/,
  NOT_A_SALT,
)
const inviteCode = z.string().trim().toLowerCase()

export const invitation = defineOperation({
  description: 'Reads the game behind an invite code. It needs no token.',
  scope: 'NONE',
  route: 'GET /invitations/{code}',
  graphql: { nullable: true },
  input: { code: inviteCode.describe('The invite code.') },
  output: object('Invitation', 'What an invite code shows of its game.', {
    gameId: id('For `joinGame`.'),
    ...termFields,
    rated: ratedFields.rated,
    figures: changedFiguresField,
    players: list(userShape, 'Who has joined, by seat.'),
  }),
  async run({ db, games, caller }, { code: invite }) {
    const row =
      /^[\da-f]+$/.test(invite) &&
      (await db.prisma.game.findUnique({ where: { invite }, select: { id: true } }))
    if (!row) throw noSuchInvitation()
    const { record, title } = await games.load(row.id, caller.budget)
    const { name, options, status, seatCount, bots, botLevel, clock } = record
    const figures = viewChangedFigures(new Localiser(title, options, caller.language))
    caller.budget?.spend(figures.length * WORK.shownFigure)
    const chosen = {
      name,
      title: viewTitle(title, caller.language, options),
      options: viewOptions(title, options),
      figures,
      figureCount: figures.length,
      rated: whyUnrated(record) === null,
    }
    return { gameId: row.id, ...chosen, status, seatCount, bots, botLevel, clock, players: peopleOf(record) }
  },
})

export const unwelcome = defineOperation({
  description: 'Why the reader would be refused a seat, after a removal or a block; else null.',
  scope: 'OPTIONAL',
  route: 'GET /invitations/{code}/unwelcome',
  parent: invitation,
  output: text('What `joinGame` would say.').nullable(),
  async run({ db, games, caller, user }, _input, { gameId, status }) {
    if (!user || status !== 'OPEN') return null
    const { record } = await games.load(gameId, caller.budget)
    if (seatOf(record, user) !== null) return null
    return (await whyUnwelcome(db.sql, record, user))?.text[caller.language] ?? null
  },
})

export const joinGame = defineOperation({
  description: 'Takes the next seat. The last one starts the game. Joining again changes nothing.',
  scope: 'PLAY',
  route: 'POST /games/{gameId}/join',
  input: {
    gameId,
    invite: orElse(inviteCode, null).describe('Its invite code, which a private game needs.'),
    salt: orElse(salt, null),
    orders: orElse(ordersPreset, null).describe(
      "The orders that you start with, in place of the host's choice.",
    ),
  },
  output: gameShape,
  run: join,
})

export async function join(
  call: Call<User>,
  {
    gameId,
    invite,
    salt,
    orders,
  }: { gameId: string; invite: string | null; salt: string | null; orders?: Preset | null },
): Promise<GameView> {
  const { db, games, user } = call
  const checkWelcome = await welcomeCheck(db.sql, (await games.load(gameId)).record, user)
  const { until: awayUntil } = await readVacation(db.sql, user.id)
  return changeAndView(call, gameId, (draft) => {
    // A rematch against bots is full as soon as its host is seated.
    if (seatOf(draft.record, user) !== null) return startIfFull(draft)
    if (invite !== draft.record.invite) checkJoinWithoutCode(draft.record, user)
    mustBeOpen(draft.record)
    checkWelcome(draft.record)
    const seat = draft.seat(user)
    draft.updateSeat(seat, { awayUntil })
    if (orders) draft.updateSeat(seat, { orders: { ...seatAt(draft.record, seat).orders, preset: orders } })
    if (salt !== null) draft.addSalt(seat, salt)
    startIfFull(draft)
  })
}

function checkJoinWithoutCode(record: GameRecord, user: User): void {
  // Someone who was invited and comes too late is told so, though they may no longer see the game.
  if (wasInvited(record, user)) return
  admit(record, user)
  if (record.status === 'OPEN' && record.rematchOf !== null) throw rematchIsReserved()
  if (record.status === 'OPEN' && record.organiserId !== null) throw tableIsReserved()
}

export function startIfFull(draft: Draft): void {
  const { status, seats, bots, seatCount } = draft.record
  if (status === 'OPEN' && seats.length + bots === seatCount) draft.start()
}

export const addSalt = defineOperation({
  description: 'Adds your own text to the dice: once, while the game is open.',
  scope: 'PLAY',
  route: 'POST /games/{gameId}/salt',
  input: { gameId, salt },
  output: gameShape,
  run: (call, { gameId, salt }) =>
    changeAndView(call, gameId, (draft) => {
      const seat = admitPlayer(draft.record, call.user)
      const earlier = draft.record.seats[seat]?.salt
      if (earlier === salt) return
      if (earlier) throw alreadySalted()
      mustBeOpen(draft.record)
      draft.addSalt(seat, salt)
    }),
})
