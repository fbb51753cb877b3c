import { defineRefusal } from '../../operations/refusal.js'

/** The same for a game that does not exist and for one that is hidden. */
export const noSuchGame = defineRefusal('NOT_FOUND', 'NO_SUCH_GAME', {
  en: 'There is no such game.',
  ru: 'Такой партии нет.',
})

export const notSeated = defineRefusal('FORBIDDEN', 'NOT_SEATED', {
  en: 'You have no seat in this game.',
  ru: 'Вы не участвуете в этой партии.',
})

export const noSuchSeat = defineRefusal('INVALID_INPUT', 'NO_SUCH_SEAT', ({ seat }: { seat: number }) => ({
  en: `This game has no seat ${seat}.`,
  ru: `В этой партии нет места ${seat}.`,
}))

export const notStarted = defineRefusal('ILLEGAL_ACTION', 'NOT_STARTED', {
  en: 'The game has not started.',
  ru: 'Партия ещё не началась.',
})

export const alreadyStarted = defineRefusal('ILLEGAL_ACTION', 'ALREADY_STARTED', {
  en: 'The game has already started.',
  ru: 'Партия уже началась.',
})

export const wasCalledOff = defineRefusal('ILLEGAL_ACTION', 'CALLED_OFF', {
  en: 'The game was called off.',
  ru: 'Партия отменена.',
})

export const gameOver = defineRefusal('ILLEGAL_ACTION', 'GAME_OVER', {
  en: 'The game is over.',
  ru: 'Партия окончена.',
})

export const keyReused = defineRefusal('INVALID_INPUT', 'IDEMPOTENCY_KEY_REUSED', {
  en: 'This idempotencyKey was used before, for a request on other terms.',
  ru: 'Этот idempotencyKey уже использован для запроса с другими условиями.',
})
