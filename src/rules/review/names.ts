import type { Seat } from '../engine/state.js'
import type { Text } from '../engine/text.js'

/** Stands for a seat in a stored text, so that the text holds nobody's name. */
export function seatMark(seat: Seat): Text {
  const mark = `{seat ${seat}}`
  return { ru: mark, en: mark }
}

export function withNames(text: string, names: readonly string[]): string {
  return text.replace(/\{seat (\d+)\}/g, (mark, seat) => names[Number(seat)] ?? mark)
}
