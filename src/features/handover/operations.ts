import { randomBytes } from 'node:crypto'
import { z } from 'zod'
import { DAY, secondsAfter } from '../../infra/clock.js'
import type { SeatOffer } from '../../infra/database/generated/client.js'
import { WORK } from '../../operations/budget.js'
import type { User } from '../../operations/caller.js'
import { dateTime, id, list, object, text, whole } from '../../operations/fields.js'
import { defineOperation } from '../../operations/operation.js'
import { defineRefusal } from '../../operations/refusal.js'
import type { Services } from '../../operations/services.js'
import { isPlaying, required, type Seat } from '../../rules/engine/state.js'
import { hashSecret } from '../accounts/secrets.js'
import { welcomeCheck } from '../games/admission.js'
import { readVacation } from '../games/clocks/vacation-store.js'
import type { Draft } from '../games/draft.js'
import { admitPlayer, type Game, hasStandIn, isOver, peopleOf, seatAt, seatOf } from '../games/game.js'
import { gameId } from '../games/inputs.js'
import { alreadySeated, passSeat } from '../games/pass-seat.js'
import { gameOver, noSuchSeat, notStarted } from '../games/refusals.js'
import { seatName } from '../games/seating.js'
import { Localiser } from '../games/views/context.js'
import { changedFiguresField, viewChangedFigures } from '../games/views/figures.js'
import { gameShape, viewOf } from '../games/views/game.js'
import { titleOfGame, viewTitle } from '../games/views/title.js'
import { seatHandedOver } from './notices.js'

const OFFER_SECONDS = 14 * DAY
const CODE_BYTES = 24

const notYoursToOffer = defineRefusal('FORBIDDEN', 'SEAT_NOT_YOURS_TO_OFFER', {
  en: "You may offer your own seat, or another person's once a bot stands in for them.",
  ru: 'Передать можно своё место или место игрока, которого уже заменяет бот.',
})

const seatIsOut = defineRefusal('ILLEGAL_ACTION', 'SEAT_IS_OUT', {
  en: 'This seat is out of the game.',
  ru: 'Это место уже выбыло из игры.',
})

const noSuchOffer = defineRefusal('NOT_FOUND', 'NO_SUCH_SEAT_OFFER', {
  en: 'This link to a seat is wrong, used or no longer good.',
  ru: 'Ссылка на место неверна, уже использована или больше не действует.',
})

const code = z.string().trim().toLowerCase().max(200).describe('The code that `offerSeat` gave.')

export const offerSeat = defineOperation({
  description:
    "Makes a one-time link by which another person takes over your seat, or a fellow player's that has a stand-in. It replaces your earlier link to that seat.",
  scope: 'PLAY',
  route: 'POST /games/{gameId}/seat-offers',
  rest: { status: 201 },
  input: { gameId, seat: whole('The seat.') },
  output: object('SeatOffer', 'A one-time link to a seat. It is shown only once.', {
    code: text('For `takeSeat`. The web client takes it at `/take-seat#<code>`.'),
    expiresAt: dateTime('When it stops working.'),
  }),
  async run({ games, clock, user }, { gameId, seat }) {
    // In lower case, like an invite code, for which it can stand at registration.
    const code = randomBytes(CODE_BYTES).toString('hex')
    const expiresAt = secondsAfter(clock(), OFFER_SECONDS)
    await games.change(gameId, (draft) => {
      checkOffer(draft, admitPlayer(draft.record, user), seat)
      draft.alsoStore(
        (tx) => tx`
          INSERT INTO seat_offers (hash, game_id, seat, offered_by, expires_at)
          VALUES (${hashSecret(code)}, ${gameId}, ${seat}, ${user.id}, ${expiresAt})
          ON CONFLICT (game_id, seat, offered_by) DO UPDATE SET hash = excluded.hash, expires_at = excluded.expires_at`,
      )
    })
    return { code, expiresAt }
  },
})

export const offeredSeat = defineOperation({
  description: 'Reads the seat behind a code, without taking it. It needs no token.',
  scope: 'NONE',
  route: 'GET /seat-offers/{code}',
  graphql: { nullable: true },
  input: { code },
  output: object('OfferedSeat', 'What the code of a seat shows of its game.', {
    gameId: id('The game.'),
    title: titleOfGame,
    seat: whole('The seat on offer.'),
    names: list(text('A name.'), 'Who plays, by seat.'),
    figures: changedFiguresField,
  }),
  async run(call, { code }) {
    const { game, seat } = await readOffer(call, code)
    const { language, budget } = call.caller
    const figures = viewChangedFigures(new Localiser(game.title, game.record.options, language))
    budget?.spend(figures.length * WORK.shownFigure)
    const names = game.record.seats.map((each) => seatName(each, language))
    return {
      gameId: game.record.id,
      title: viewTitle(game.title, language, game.record.options),
      seat,
      names,
      figures,
    }
  },
})

export const takeSeat = defineOperation({
  description:
    'Takes over a seat of a running game in which you have none. Its orders start afresh, and the game becomes unrated.',
  scope: 'PLAY',
  route: 'POST /seat-offers/take',
  input: { code },
  output: gameShape,
  async run(call, { code }) {
    const { db, games, caller, user } = call
    const { game: offered, seat } = await readOffer(call, code)
    const { until: awayUntil } = await readVacation(db.sql, user.id)
    const checkWelcome = await welcomeCheck(db.sql, offered.record, user)
    const load = async (): Promise<Game> => (await readOffer(call, code)).game
    const { game } = await games.change(
      offered.record.id,
      (draft) => {
        if (seatOf(draft.record, user) !== null) throw alreadySeated()
        checkWelcome(draft.record)
        handOver(draft, seat, user, awayUntil)
      },
      { load, budget: caller.budget },
    )
    return viewOf(games, game, caller)
  },
})

function checkOffer({ record, match }: Game, offerer: Seat, seat: Seat): void {
  const offered = record.seats[seat]
  if (!offered) throw noSuchSeat({ seat })
  if (seat !== offerer && !hasStandIn(offered)) throw notYoursToOffer()
  if (isOver(record)) throw gameOver()
  if (!match) throw notStarted()
  if (!isPlaying(match.state, seat)) throw seatIsOut()
}

/** A link works only while its maker could make it again: not after the seat's player has come back, for one. */
async function readOffer({ db, games, clock }: Services, code: string): Promise<{ game: Game; seat: Seat }> {
  const find = (): Promise<SeatOffer | null> =>
    db.prisma.seatOffer.findUnique({ where: { hash: hashSecret(code) } })
  const offer = await find()
  if (!offer || offer.expiresAt <= clock()) throw noSuchOffer()
  const game = await games.load(offer.gameId)
  const offerer = game.record.seats.find(({ user }) => user?.id === offer.offeredBy)
  // Read again after the game, so that a link which was used in between is not taken to be good for this version.
  if (!offerer || !(await find())) throw noSuchOffer()
  if (offerer.index !== offer.seat && !hasStandIn(seatAt(game.record, offer.seat))) throw noSuchOffer()
  checkOffer(game, offerer.index, offer.seat)
  return { game, seat: offer.seat }
}

function handOver(draft: Draft, seat: Seat, taker: User, awayUntil: Date | null): void {
  const { record, now } = draft
  const leaver = required(seatAt(record, seat).user, 'person')
  passSeat(draft, seat, taker, awayUntil)
  draft.alsoStore(
    (tx) =>
      tx`DELETE FROM seat_offers WHERE game_id = ${record.id} AND (seat = ${seat} OR offered_by = ${leaver.id})`,
  )
  // Otherwise the leaver would be told that the game to which they were invited began without them.
  draft.alsoStore(
    (tx) =>
      tx`UPDATE invitations SET state = 'DECLINED' WHERE game_id = ${record.id} AND user_id = ${leaver.id}`,
  )
  const facts = { gameId: record.id, seq: record.seq, seat, leaverId: leaver.id, takerId: taker.id }
  for (const { id: userId } of [...peopleOf(record), taker])
    draft.notify(seatHandedOver(userId, { ...facts, userId }, now))
}
