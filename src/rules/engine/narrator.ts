import { deckOf } from './components.js'
import { coreGlossary } from './core-events.js'
import { type CoreState, required, type Seat } from './state.js'
import type { AnyStep } from './rule-context.js'
import type { Language, Phrase, Say, Text } from './text.js'
import type { Title } from './title.js'
import { NUMBER_FORMATS } from './wording.js'

/** Turns phrases into text, in one language and with one game's names. */
export interface Narrator extends Say {
  tell(phrase: Phrase): string
}

const QUOTES = { ru: ['«', '»'], en: ['“', '”'] } as const

export function narratorFor<State extends CoreState, Step extends AnyStep, View>(
  title: Title<State, Step, View>,
  options: State['options'],
  names: readonly string[],
  language: Language,
): Narrator {
  const { cells, decks, figures } = title.components(options)
  const [open, close] = QUOTES[language]
  const deckNamed = (deck: string): (typeof decks)[number] =>
    required(
      decks.find(({ id }) => id === deck),
      `deck ${deck}`,
    )

  const say: Narrator = {
    tell: (phrase) => phrase(say)[language],
    term: (key) => required(title.glossary[key] ?? coreGlossary[key], `term ${key}`)[language],
    hasTerm: (key) => key in title.glossary || key in coreGlossary,
    payment: (payment, scene) =>
      required(title.payments[payment.reason], `reason ${payment.reason}`)(payment, say, scene),
    figure: (key) =>
      required(
        figures.find((figure) => figure.key === key),
        `figure ${key}`,
      ).value,
    hasCell: (cell) => cell in cells,
    seat: (seat) => required(names[seat], 'name'),
    party: (party) => (typeof party === 'number' ? say.seat(party) : say.term(`party.${party}`)),
    cell: (cell) => open + required(cells[cell], 'cell').name[language] + close,
    deck: (deck) => open + deckNamed(deck).name[language] + close,
    card(card) {
      const printed = deckNamed(deckOf(card)).cards.find(({ id }) => id === card)
      return say.tell(required(printed, `card ${card}`).text)
    },
    money(amount, currency = 'main') {
      const term = `currency.${currency}`
      const sum = say
        .term(Math.abs(amount) === 1 && say.hasTerm(`${term}.one`) ? `${term}.one` : term)
        .replace('#', NUMBER_FORMATS[language].format(Math.abs(amount)))
      return amount < 0 ? `−${sum}` : sum
    },
  }
  return say
}

/** Words phrases in both languages at once, with these names for the seats. */
export function wordingFor(
  title: Title,
  { options, players }: CoreState,
  nameOf: (seat: Seat) => Text,
): (phrase: Phrase) => Text {
  const narratorIn = (language: Language): Narrator =>
    narratorFor(
      title,
      options,
      players.map(({ seat }) => nameOf(seat)[language]),
      language,
    )
  const [ru, en] = [narratorIn('ru'), narratorIn('en')]
  return (phrase) => ({ ru: ru.tell(phrase), en: en.tell(phrase) })
}
