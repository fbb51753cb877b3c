import { flag, whole } from '../../../operations/fields.js'
import { defineNotice, type NoticeText } from '../../../operations/notice.js'
import type { Text } from '../../../rules/engine/text.js'
import { EXPIRIES_BEFORE_A_STAND_IN, type Game, hasStandIn, peopleInPlay } from '../game.js'
import { seatFields } from '../notice-context.js'
import type { Move } from '../store/log.js'
import type { GameView } from '../views/game.js'
import type { MoveView } from '../views/move.js'

/** How far back to look for the start of a turn. */
const MAX_MOVES_IN_A_TURN = 100

export const turnExpired = defineNotice({
  type: 'turn.expired',
  description: 'Your time ran out, and the safe default was played.',
  isPublic: true,
  data: {
    ...seatFields,
    // Release 1.0.0 stored this notice without these two.
    forOffer: flag('Whether it was an offer that lapsed, which is no missed deadline.').optional(),
    missed: whole('How many deadlines you have missed in a row. The third brings a stand-in.').optional(),
  },
  people: {
    kind: () => 'EXPIRY',
    async word({ seq, seat }, context) {
      const view = await context.view()
      const moves = await view.moves(seq, seq)
      if (moves.some(isOfferLapse)) return wordOfferLapse(view, seat, seq)
      return {
        subject: { en: 'Your time ran out', ru: 'Ваше время вышло' },
        lines: [
          { en: 'The safe default was played for you.', ru: 'За вас сделан безопасный ход.' },
          ...(view.mySeat === seat ? warnOfStandIn(await context.game(), seat) : []),
        ],
        moves,
      }
    },
  },
})

export const standInBegan = defineNotice({
  type: 'seat.stand_in',
  description: 'A bot now plays for you.',
  isPublic: true,
  data: seatFields,
  people: {
    kind: () => 'EXPIRY',
    async word(_, context) {
      // If the stand-in left the game deserted, there is no seat to take back. `game.finished` says so.
      if ((await context.game()).record.status === 'ABANDONED') return null
      return {
        subject: { en: 'A bot is playing for you', ru: 'За вас играет бот' },
        lines: [
          {
            en: 'Open the game and carry on to take your seat back.',
            ru: 'Откройте партию и продолжите игру, чтобы вернуться на своё место.',
          },
        ],
      }
    },
  },
})

/** Whether a move is the clock's refusal of an offer that nobody answered. */
export function isOfferLapse({ source, events }: Pick<Move, 'source' | 'events'>): boolean {
  return source === 'TIMEOUT' && events.some(({ type }) => type === 'offerRefused')
}

/** A turn may hold several offers. A person is told only of the first that they let lapse. */
async function wordOfferLapse(view: GameView, seat: number, seq: number): Promise<NoticeText | null> {
  const earlier = await view.moves(Math.max(1, seq - MAX_MOVES_IN_A_TURN), seq - 1)
  const beginsTurn = ({ events }: MoveView): boolean => events.some(({ type }) => type === 'turnStarted')
  const thisTurn = earlier.slice(earlier.findLastIndex(beginsTurn) + 1)
  if (thisTurn.some((move) => move.seat === seat && isOfferLapse(move))) return null
  const offer = thisTurn.flatMap(({ events }) => events).findLast(({ type }) => type === 'offered')
  return {
    subject: { en: 'An offer has lapsed', ru: 'Срок предложения истёк' },
    lines: [
      ...(offer ? [offer.text] : []),
      {
        en: 'It was not answered in time, and nothing has changed hands. This does not count as a missed deadline.',
        ru: 'Ответа не было, и сделка не состоялась. Пропуском срока это не считается.',
      },
    ],
  }
}

/** What the third missed deadline will do, as things stand. Nothing if the player has come back, or it has passed. */
function warnOfStandIn(game: Game, seat: number): Text[] {
  const people = peopleInPlay(game)
  const missed = people.find(({ index }) => index === seat)?.expiries ?? 0
  if (missed === 0 || missed >= EXPIRIES_BEFORE_A_STAND_IN) return []
  const count =
    missed === 1
      ? { en: 'You have missed one deadline.', ru: 'Вы пропустили один срок.' }
      : { en: 'You have missed two deadlines in a row.', ru: 'Вы пропустили два срока подряд.' }
  const isLastPerson = people.every((each) => each.index === seat || hasStandIn(each))
  const { en, ru } = thirdMiss(game.record.options.circles !== null, isLastPerson)
  return [
    {
      en: `${count.en} ${en} Any move of your own resets the count.`,
      ru: `${count.ru} ${ru} Любой ваш собственный ход обнуляет счёт пропусков.`,
    },
  ]
}

function thirdMiss(isTimed: boolean, isLastPerson: boolean): Text {
  if (isLastPerson) {
    return isTimed
      ? {
          en: 'After the third in a row a bot takes your seat and, since no other person is playing, bots play the game to its end.',
          ru: 'После третьего пропуска подряд вас заменит бот, а так как других людей за столом нет, боты доиграют партию до конца.',
        }
      : {
          en: 'After the third in a row the game is abandoned without a ranking, since no other person is playing.',
          ru: 'После третьего пропуска подряд партия будет прекращена без распределения мест: других людей за столом нет.',
        }
  }
  const standIn = {
    en: 'After the third in a row a bot plays for you until you come back.',
    ru: 'После третьего пропуска подряд за вас будет играть бот, пока вы не вернётесь.',
  }
  if (isTimed) return standIn
  return {
    en: `${standIn.en} If bots replace everyone, the game is abandoned without a ranking.`,
    ru: `${standIn.ru} Если боты заменят всех, партия будет прекращена без распределения мест.`,
  }
}
