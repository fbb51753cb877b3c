import { defineObjection } from './objection.js'
import type { Seat } from './state.js'

export const gameOver = defineObjection('GAME_OVER', () => ({
  en: 'The game is over.',
  ru: 'Партия окончена.',
}))

export const nothingToDecide = defineObjection('NOTHING_TO_DECIDE', ({ seat }: { seat: Seat }, say) => ({
  en: `${say.seat(seat)} has nothing to decide now.`,
  ru: `${say.seat(seat)} сейчас ничего не решает.`,
}))

export const seatAlreadyOut = defineObjection('SEAT_ALREADY_OUT', ({ seat }: { seat: Seat }, say) => ({
  en: `${say.seat(seat)} has already left the game.`,
  ru: `${say.seat(seat)} уже не участвует в партии.`,
}))

/** `legal` lists the legal actions, each as `kind` or `kind:target`. */
export const actionNotLegal = defineObjection<{
  kind: string
  target: string | undefined
  legal: readonly string[]
}>('ACTION_NOT_LEGAL', () => ({
  en: 'That action is not legal now. Choose one of the listed actions.',
  ru: 'Сейчас это действие недоступно. Выберите одно из предложенных.',
}))

export const amountNotExpected = defineObjection('AMOUNT_NOT_EXPECTED', () => ({
  en: 'That action takes no amount.',
  ru: 'Для этого действия не нужны ни сумма, ни количество.',
}))

export const amountOutOfRange = defineObjection(
  'AMOUNT_OUT_OF_RANGE',
  ({ min, max, step, unit }: { min: number; max: number; step: number; unit: string }, say) => {
    const figure = (amount: number): string =>
      say.hasTerm(`currency.${unit}`) ? say.money(amount, unit) : String(amount)
    const [from, to] = [figure(min), figure(max)]
    return {
      en: endSentence(
        `Choose an amount from ${from} to ${to}${step > 1 ? `, in steps of ${figure(step)}` : ''}`,
      ),
      ru: endSentence(`Укажите от ${from} до ${to}${step > 1 ? ` с шагом ${figure(step)}` : ''}`),
    }
  },
)

export const offerNotExpected = defineObjection('OFFER_NOT_EXPECTED', () => ({
  en: 'That action takes no offer.',
  ru: 'Для этого действия не нужны условия сделки.',
}))

export const offerMissing = defineObjection('OFFER_MISSING', () => ({
  en: 'That action needs the terms of an offer.',
  ru: 'Для этого действия нужны условия сделки.',
}))

/** Adds a full stop, unless the sentence ends with an abbreviated currency such as "руб.". */
function endSentence(words: string): string {
  return words.endsWith('.') ? words : `${words}.`
}

export const cannotTakeBack = defineObjection('CANNOT_TAKE_BACK', ({ seq }: { seq: number }) => ({
  en: `Move ${seq} cannot be taken back. You may undo your latest building, sale, mortgage or redemption until something else happens, and a sealed bid until its deadline.`,
  ru: `Ход ${seq} нельзя взять назад. Последнюю постройку, продажу, залог или выкуп можно отменить, пока не случилось ничего другого, а закрытую ставку — до конца её срока.`,
}))
