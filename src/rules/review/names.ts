import { narratorFor } from '../engine/narrator.js'
import type { CoreState } from '../engine/state.js'
import type { Phrase, Text } from '../engine/text.js'
import type { Title } from '../engine/title.js'

/** Words phrases in both languages, with a mark for each seat, so that a stored text holds nobody's name. */
export function wordingFor(title: Title, { options, players }: CoreState): (phrase: Phrase) => Text {
  const marks = players.map(({ seat }) => `{seat ${seat}}`)
  const [ru, en] = [narratorFor(title, options, marks, 'ru'), narratorFor(title, options, marks, 'en')]
  return (phrase) => ({ ru: ru.tell(phrase), en: en.tell(phrase) })
}

export function withNames(text: string, names: readonly string[]): string {
  return text.replace(/\{seat (\d+)\}/g, (mark, seat) => names[Number(seat)] ?? mark)
}
