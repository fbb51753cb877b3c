import { defineEvent } from '../../../engine/event.js'
import { key, money, whole } from '../../../engine/fields.js'
import { playerAt } from '../../../engine/state.js'
import { putOnDiscards, takeFromDiscards } from '../../../mechanics/cards/discards.js'
import { paid } from '../../../mechanics/money.js'
import { professionName } from '../card-names.js'
import { newLife, type RatRaceState } from '../state.js'

const who = { seat: whole('Who.') }

export const professionTaken = defineEvent({
  type: 'professionTaken',
  description: 'A player took up the profession just drawn.',
  fields: { ...who, card: key('The profession.') },
  apply(state: RatRaceState, { seat, card }) {
    takeFromDiscards(state, card)
    playerAt(state, seat).profession = card
  },
  text: ({ seat, card }, say) => ({
    ru: `${say.seat(seat)} выходит на работу: ${professionName(card).ru}.`,
    en: `${say.seat(seat)} starts work: ${professionName(card).en}.`,
  }),
})

export const sheetCleared = defineEvent({
  type: 'sheetCleared',
  description: 'A player’s profession, shares, whims, debt and family were struck out.',
  fields: { ...who, card: key('The profession, which goes to its discards.') },
  apply(state: RatRaceState, { seat, card }) {
    putOnDiscards(state, card)
    Object.assign(playerAt(state, seat), newLife(), { profession: null })
  },
  text: ({ seat }, say) => ({
    ru: `${say.seat(seat)} сдаёт свой баланс в макулатуру.`,
    en: `${say.seat(seat)} tears up the balance sheet.`,
  }),
})

export const jobQuit = defineEvent({
  type: 'jobQuit',
  description: 'A player left their job, and its salary.',
  fields: who,
  apply(state: RatRaceState, { seat }) {
    Object.assign(playerAt(state, seat), { employed: false, fired: false })
  },
  text: ({ seat }, say) => ({
    ru: `${say.seat(seat)} уходит с работы.`,
    en: `${say.seat(seat)} quits the job.`,
  }),
})

export const jobRegained = defineEvent({
  type: 'jobRegained',
  description: 'A player who lost their only business went back to work.',
  fields: who,
  apply(state: RatRaceState, { seat }) {
    playerAt(state, seat).employed = true
  },
  text: ({ seat }, say) => ({
    ru: `${say.seat(seat)} возвращается на прежнюю работу.`,
    en: `${say.seat(seat)} goes back to the old job.`,
  }),
})

export const salaryStopped = defineEvent({
  type: 'salaryStopped',
  description: 'A player’s next Payday is to bring no salary.',
  fields: who,
  apply(state: RatRaceState, { seat }) {
    playerAt(state, seat).fired = true
  },
  text: ({ seat }, say) => ({
    ru: `${say.seat(seat)} остаётся без следующей зарплаты.`,
    en: `${say.seat(seat)} will get no salary next Payday.`,
  }),
})

export const salaryWithheld = defineEvent({
  type: 'salaryWithheld',
  description: 'A Payday brought no salary. The next one will.',
  fields: who,
  apply(state: RatRaceState, { seat }) {
    playerAt(state, seat).fired = false
  },
  text: ({ seat }, say) => ({
    ru: `${say.seat(seat)} на этот раз обходится без зарплаты.`,
    en: `${say.seat(seat)} goes without salary this time.`,
  }),
})

export const debtRecorded = defineEvent({
  type: 'debtRecorded',
  description: 'The debt on a player’s sheet rose or fell.',
  fields: { ...who, total: money('The whole debt now.') },
  apply(state: RatRaceState, { seat, total }) {
    playerAt(state, seat).debt = total
  },
  text({ seat, total }, say, scene) {
    const [name, debt] = [say.seat(seat), say.money(total)]
    if (total === 0) return { ru: `${name} закрывает долг.`, en: `${name} is out of debt.` }
    return scene.at(-1, paid)?.reason === 'debtRepaid'
      ? { ru: `${name} сокращает долг до ${debt}.`, en: `${name} brings their debt down to ${debt}.` }
      : {
          ru: `${name} не может заплатить всё сразу, и долг растёт до ${debt}.`,
          en: `${name} cannot pay it all now, and their debt rises to ${debt}.`,
        }
  },
})

export const startedAgain = defineEvent({
  type: 'startedAgain',
  description: 'A bill would have taken a player’s debt over its limit, so they begin a new life.',
  fields: { ...who, sum: money('The bill.') },
  text: ({ seat, sum }, say) => ({
    ru: `${say.seat(seat)} не может заплатить ${say.money(sum)} и начинает жизнь заново.`,
    en: `${say.seat(seat)} cannot pay ${say.money(sum)} and starts life again.`,
  }),
})

export const movedUp = defineEvent({
  type: 'movedUp',
  description: 'A player qualified for the outer ring.',
  fields: who,
  text: ({ seat }, say) => ({
    ru: `${say.seat(seat)} переходит в Мир богатых.`,
    en: `${say.seat(seat)} moves up to the World of the Rich.`,
  }),
})

export const careerEvents = [
  professionTaken,
  sheetCleared,
  jobQuit,
  jobRegained,
  salaryStopped,
  salaryWithheld,
  debtRecorded,
  startedAgain,
  movedUp,
]
