import { PRESETS } from '../../../rules/bots/orders.js'
import { flag, key, list, money, oneOf, record, whole } from '../../../rules/engine/fields.js'
import { GameStatus, MoveSource, Visibility } from '../../../infra/database/database.js'
import { moment, text, user } from './common.js'
import { offer } from './decisions.js'

/* The parts of a game that are the same in every title. */

export const gameStatus = oneOf('GameStatus', 'Where a game is in its life.', Object.values(GameStatus))
export const moveSource = oneOf('MoveSource', 'Who or what made a move.', Object.values(MoveSource))

const timeBank = record('TimeBank', 'Time that a player spends on all their decisions.', {
  initialSeconds: whole('What each player starts with.'),
  incrementSeconds: whole('What each of their turns adds.'),
  capSeconds: whole('The most that they can save up.'),
})

export const terms = {
  status: gameStatus,
  seatCount: whole('How many play, once it is full.'),
  bots: whole('How many seats are kept for bots.'),
  clock: record('Clock', 'How long players may think.', {
    decisionSeconds: whole('The time for each decision; null with a bank.').nullable(),
    bank: timeBank.nullable(),
    vacations: flag("Whether a player's vacation stops their clock."),
  }),
}

const seat = record('Seat', 'A player in a game.', {
  index: whole('From 0, in order of joining. It is not the order of play.'),
  user: user.describe('Who sits here; null for a bot.').nullable(),
  name: text("The user's name, or a bot's in the reader's language."),
  isBot: flag('Whether the seat was given to a bot.'),
  standIn: flag('Whether a bot now plays for a person who is absent.'),
  awayUntil: moment('The end of a vacation that now stops its clock.').nullable(),
  bankSeconds: whole('What is in its time bank now. The ETag does not follow it.').nullable(),
  pauseDays: whole('For how long it has agreed to a pause that has not begun.').nullable(),
  cash: money('Cash in hand, in the main currency.'),
  netWorth: money('What a timed game is scored by.'),
  position: whole('The cell that its token is on.'),
  laps: whole('How many laps its token has completed.'),
  eliminated: flag('Whether it has left the game.'),
  place: whole('From 1, once the game is finished.').nullable(),
})

export const standing = {
  seq: whole('The number of the last move. Moves are numbered from 1, without gaps.'),
  circle: whole('From 1; in a finished game, the last one played.'),
  seats: list(seat, 'The seats that are taken.'),
  ending: key('Why the game ended: `lastSurvivor`, `timeUp`, `victory`, `operator` and others.').nullable(),
}

export const facts = {
  id: text('It never changes.'),
  ...terms,
  visibility: oneOf('Visibility', 'Who may see and join a game.', Object.values(Visibility)),
  createdAt: moment('When it opened.'),
  expiresAt: moment('When it is called off unless it has started.').nullable(),
  startedAt: moment('When it filled.').nullable(),
  pausedUntil: moment('When its pause ends.').nullable(),
  finishedAt: moment('When it ended.').nullable(),
  rematchId: text('Its rematch, once a player has asked for one.').nullable(),
  rematchOf: text('The game whose rematch it is.').nullable(),
  mySeat: whole("The reader's seat; null for a spectator.").nullable(),
  awaitsMe: flag('Whether play waits for the reader.'),
  myDeadline: moment('By when the reader must answer, if it does.').nullable(),
}

export const fairness = record('Fairness', 'What it takes to check the dice.', {
  commitment: text('The SHA-256 of the seed, in hex.'),
  salts: list(text('A salt.'), 'What players added after the commitment, in order.'),
  seed: text('In hex; null until the game is over.').nullable(),
})

const errand = record('Errand', 'A building or an offer that waits for your next turn.', {
  build: whole('The cell to put one building on.').optional(),
  offer: offer.optional(),
})

const lapse = record('Lapse', 'An errand that no longer applied when its time came.', {
  errand,
  reason: key('`cannotBuild`, `cannotOffer` or `offerOutdated`.'),
  text: text("Why, in the reader's language."),
})

export const orders = {
  preset: oneOf('OrdersPreset', "How much the server does in a player's stead.", PRESETS),
  maxTurns: whole('How many of your turns `ASSIST` and `LIMITS` play unattended.'),
  turnsLeft: whole('How many of those are left; null under other presets.').nullable(),
  stopBeforeRoll: flag('Whether you are to be asked before your next roll.'),
  queue: list(errand, 'What to do before your next roll, in order.'),
  lapsed: list(lapse, 'What lapsed since the queue was last set.'),
}
