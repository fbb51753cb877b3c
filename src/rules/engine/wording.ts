import type { Language, Text } from './text.js'

/* Small helpers for sentences. */

/** A text as `[ru, en]`, which is shorter in tables. */
export type Pair = readonly [ru: string, en: string]

export function textOf([ru, en]: Pair): Text {
  return { ru, en }
}

export const NUMBER_FORMATS = { ru: new Intl.NumberFormat('ru'), en: new Intl.NumberFormat('en') }

/** A number with its thousands marked. */
export function numeral(value: number): Text {
  return { ru: NUMBER_FORMATS.ru.format(value), en: NUMBER_FORMATS.en.format(value) }
}

type NumberKeys<Values> = { [Name in keyof Values]: Values[Name] extends number ? Name : never }[keyof Values]

/** All the numbers among an object's fields, for a long text: `numerals(edition).en.startingCash`. */
export function numerals<Values extends object>(
  values: Values,
): Record<Language, Record<NumberKeys<Values>, string>> {
  const written = (language: Language): Record<NumberKeys<Values>, string> =>
    Object.fromEntries(
      Object.entries(values).flatMap(([name, value]) =>
        typeof value === 'number' ? [[name, numeral(value)[language]]] : [],
      ),
    ) as Record<NumberKeys<Values>, string>
  return { ru: written('ru'), en: written('en') }
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1)
}

/** "A, B and C". */
export function enumerated(items: readonly string[]): Text {
  const joined = (and: string): string =>
    items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${and} ${items.at(-1) ?? ''}`
  return { ru: joined('и'), en: joined('and') }
}

export function enumeratedTexts(items: readonly Text[]): Text {
  return { ru: enumerated(items.map(({ ru }) => ru)).ru, en: enumerated(items.map(({ en }) => en)).en }
}

const RUSSIAN_PLURALS = new Intl.PluralRules('ru')

/** A number with its noun. The Russian forms are those that follow 1, 2 and 5. */
export function quantity(
  count: number,
  [one, few, many]: readonly [string, string, string],
  [singular, plural]: readonly [string, string],
): Text {
  const form = RUSSIAN_PLURALS.select(count)
  const ru = form === 'one' ? one : form === 'few' ? few : many
  return { ru: `${count} ${ru}`, en: `${count} ${count === 1 ? singular : plural}` }
}
