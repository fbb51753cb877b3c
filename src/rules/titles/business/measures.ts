import { defineEvent } from '../../engine/event.js'
import { whole } from '../../engine/fields.js'
import { playerAt, type Seat } from '../../engine/state.js'
import type { RuleContext } from '../../engine/rule-context.js'
import { type Measure, measureField } from './measure.js'
import type { BusinessState } from './state.js'

const fields = { seat: whole('The player.'), measure: measureField }

const IN_RUSSIAN = {
  noTax: { began: 'не платит налог', ended: 'теряет освобождение от налога' },
  halfTax: { began: 'платит только половину налога', ended: 'теряет скидку на налог' },
  buildingBan: { began: 'не может строить', ended: 'выходит из-под запрета на строительство' },
}

const lapMeasureBegan = defineEvent({
  type: 'lapMeasureBegan',
  description: 'A tax relief or the building ban came into force for a player.',
  fields,
  apply(state: BusinessState, { seat, measure }) {
    playerAt(state, seat).measures.push(measure)
  },
  text: ({ seat, measure }, say) => ({
    ru: `${say.seat(seat)} до конца круга ${IN_RUSSIAN[measure].began}.`,
    en: `${say.seat(seat)} has ${say.term(`measure.${measure}`)} for the rest of the lap.`,
  }),
})

const lapMeasureEnded = defineEvent({
  type: 'lapMeasureEnded',
  description: 'A tax relief or the building ban ended, as its holder completed a lap or left the game.',
  fields,
  apply(state: BusinessState, { seat, measure }) {
    const player = playerAt(state, seat)
    player.measures = player.measures.filter((each) => each !== measure)
  },
  text: ({ seat, measure }, say) => ({
    ru: `${say.seat(seat)} ${IN_RUSSIAN[measure].ended}.`,
    en: `${say.seat(seat)} no longer has ${say.term(`measure.${measure}`)}.`,
  }),
})

export const measureEvents = [lapMeasureBegan, lapMeasureEnded]

export function inForce(state: BusinessState, seat: Seat, measure: Measure): boolean {
  return playerAt(state, seat).measures.includes(measure)
}

export function beginMeasure(context: RuleContext<BusinessState>, seat: Seat, measure: Measure): void {
  if (!inForce(context.state, seat, measure)) context.emit(lapMeasureBegan, { seat, measure })
}

export function endMeasures(context: RuleContext<BusinessState>, seat: Seat): void {
  for (const measure of [...playerAt(context.state, seat).measures])
    context.emit(lapMeasureEnded, { seat, measure })
}
