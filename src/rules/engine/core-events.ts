import { defineEvent } from './event.js'
import { key, list, money, record, whole } from './fields.js'
import { type CoreState, playerAt } from './state.js'
import type { Glossary } from './text.js'

export const rolled = defineEvent({
  type: 'rolled',
  description: 'Dice were thrown. Every die of the game appears in one of these, in order.',
  fields: { seat: whole('Who threw.'), dice: list(whole('A face.'), 'The faces, from 1 to 6.') },
  apply(state: CoreState, { dice }) {
    state.drawn.dice += dice.length
  },
  text: ({ seat, dice }, say) => ({
    ru: `${say.seat(seat)} выбрасывает ${dice.join(' и ')}.`,
    en: `${say.seat(seat)} rolls ${dice.join(' and ')}.`,
  }),
})

export const lotDrawn = defineEvent({
  type: 'lotDrawn',
  description: 'One of several equally likely outcomes was drawn.',
  fields: { seat: whole('For whom.'), among: whole('How many outcomes.'), outcome: whole('Which, from 0.') },
  apply(state: CoreState) {
    state.drawn.lots += 1
  },
  text: ({ seat }, say) => ({ ru: `${say.seat(seat)} тянет жребий.`, en: `${say.seat(seat)} draws a lot.` }),
})

export const ordered = defineEvent({
  type: 'ordered',
  description: 'The order of play was settled.',
  fields: { order: list(whole('A seat.'), 'The seats, first to play first.') },
  apply(state: CoreState, { order }) {
    state.order = [...order]
  },
  text({ order }, say) {
    const names = order.map((seat) => say.seat(seat)).join(', ')
    return { ru: `Очерёдность ходов: ${names}.`, en: `The order of play is ${names}.` }
  },
})

export const turnStarted = defineEvent({
  type: 'turnStarted',
  description: 'A turn began.',
  fields: { seat: whole('Whose turn it is.'), round: whole('The round, from 1.') },
  apply(state: CoreState, { seat, round }) {
    state.turn = { seat }
    state.round = round
  },
  text: ({ seat, round }, say) => ({
    ru: `Раунд ${round}, ходит ${say.seat(seat)}.`,
    en: `Round ${round}: ${say.seat(seat)} to play.`,
  }),
})

export const resigned = defineEvent({
  type: 'resigned',
  description: 'A player gave up.',
  fields: { seat: whole('Who.') },
  text: ({ seat }, say) => ({ ru: `${say.seat(seat)} сдаётся.`, en: `${say.seat(seat)} resigns.` }),
})

export const tookBack = defineEvent({
  type: 'tookBack',
  description: 'A player took a move back. The events that reverse it follow.',
  fields: { seat: whole('Who.'), move: whole('The number of that move.') },
  text: ({ seat }, say) => ({
    ru: `${say.seat(seat)} берёт ход назад.`,
    en: `${say.seat(seat)} takes a move back.`,
  }),
})

export const eliminated = defineEvent({
  type: 'eliminated',
  description: 'A player left the game.',
  fields: { seat: whole('Who.') },
  apply(state: CoreState, { seat }) {
    playerAt(state, seat).eliminated = true
    state.departed.push(seat)
  },
  text: ({ seat }, say) => ({
    ru: `${say.seat(seat)} выбывает из игры.`,
    en: `${say.seat(seat)} is out of the game.`,
  }),
})

const standing = record('Standing', 'A line of the final ranking.', {
  seat: whole('The seat.'),
  place: whole('From 1. Equal players share a place.'),
  netWorth: money('Net worth at the end.'),
})

export const finished = defineEvent({
  type: 'finished',
  description: 'The game ended with a ranking.',
  fields: {
    reason: key('`lastSurvivor`, `timeUp`, `roundCap` or `victory`.'),
    standings: list(standing, 'Every seat, best first.'),
  },
  apply(state: CoreState, { reason, standings }) {
    state.result = { reason, standings }
  },
  text({ reason, standings }, say) {
    const ranking = standings.map(({ seat, place }) => `${place}. ${say.seat(seat)}`).join('; ')
    const why = say.term(`ending.${reason}`)
    return { ru: `Игра окончена: ${why}. ${ranking}.`, en: `The game is over: ${why}. ${ranking}.` }
  },
})

export const ABANDON_REASONS = ['deserted', 'operator', 'aborted', 'organiser'] as const
export type AbandonReason = (typeof ABANDON_REASONS)[number]

export const abandoned = defineEvent({
  type: 'abandoned',
  description: 'The server ended the game without a ranking.',
  fields: {
    reason: key('`deserted` if every person had gone, `aborted` by a player, `organiser` or `operator`.'),
  },
  apply(state: CoreState, { reason }) {
    state.result = { reason, standings: [] }
  },
  text({ reason }, say) {
    const why = say.term(`ending.${reason}`)
    return { ru: `Игра прекращена: ${why}.`, en: `The game is abandoned: ${why}.` }
  },
})

/** The events of every game. A title that draws lots lists `lotDrawn` among its own. */
export const coreEvents = [rolled, ordered, turnStarted, resigned, tookBack, eliminated, finished, abandoned]

export const coreGlossary: Glossary = {
  'ending.lastSurvivor': { ru: 'остался один игрок', en: 'one player is left' },
  'ending.timeUp': { ru: 'сыгран последний круг', en: 'the last circle has been played' },
  'ending.roundCap': { ru: 'достигнут предел раундов', en: 'the round limit has been reached' },
  'ending.deserted': { ru: 'все игроки ушли', en: 'all its players have gone' },
  'ending.operator': { ru: 'так решил оператор', en: 'the operator has ended it' },
  'ending.organiser': { ru: 'так решил организатор', en: 'the organiser has ended it' },
  'ending.aborted': { ru: 'игрок отменил её в самом начале', en: 'a player aborted it at the start' },
  'ending.victory': { ru: 'цель достигнута', en: 'the goal has been reached' },
}
