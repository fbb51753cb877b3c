import { defineRefusal } from '../../operations/refusal.js'

/** The same for a game that does not exist and for one that is hidden. */
export const noSuchGame = defineRefusal('NOT_FOUND', 'NO_SUCH_GAME', {
  en: 'There is no such game.',
  ru: 'Такой партии нет.',
})

export const fullWithoutYou = defineRefusal('NOT_FOUND', 'FULL_WITHOUT_YOU', {
  en: 'The game to which you were invited is full, and has started without you.',
  ru: 'В партии, куда вас приглашали, все места заняты: она началась без вас.',
})

export const invitationCalledOff = defineRefusal('NOT_FOUND', 'INVITATION_CALLED_OFF', {
  en: 'The game to which you were invited was called off.',
  ru: 'Партия, куда вас приглашали, отменена.',
})

export const hiddenByRemoval = defineRefusal('NOT_FOUND', 'HIDDEN_BY_REMOVAL', {
  en: 'The host has removed you from this game.',
  ru: 'Хозяин убрал вас из этой партии.',
})

/** The ways in which a private game is refused. Only someone who knows of it already is told more than the first. */
export const HIDDEN_REASONS = [noSuchGame, fullWithoutYou, invitationCalledOff, hiddenByRemoval].map(
  (refusal) => refusal().reason,
)

export const notSeated = defineRefusal('FORBIDDEN', 'NOT_SEATED', {
  en: 'You have no seat in this game.',
  ru: 'Вы не участвуете в этой партии.',
})

export const notTheOrganiser = defineRefusal('FORBIDDEN', 'NOT_THE_ORGANISER', {
  en: 'Only the organiser may do this.',
  ru: 'Это может сделать только организатор.',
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
  en: 'The game is full, and has already started.',
  ru: 'Все места заняты: партия уже началась.',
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
