import type { z } from 'zod'
import { id, money, nameOf, object } from '../../operations/fields.js'
import { line, parseInput } from '../../operations/input.js'
import { defineRefusal } from '../../operations/refusal.js'
import { camelCase, upperSnake } from '../../operations/spelling.js'
import type { Action } from '../../rules/engine/action.js'
import { commonOptions } from '../../rules/engine/common-options.js'
import { offer } from '../../rules/engine/offer.js'
import type { Length } from '../../rules/engine/state.js'
import type { Title } from '../../rules/engine/title.js'
import { titles } from '../../rules/titles/index.js'

export const gameId = id('The game.')

/** An action in the one form in which it is stored, so that a repeat is equal to the original. */
export const actionInput = object('Action', "One of a decision's legal actions.", {
  kind: line(100).describe('Its kind.'),
  target: line(100).describe('Its target, if it has one.').nullish(),
  amount: money('An amount from its range, if it has one.').nullish(),
  offer: offer.describe('An offer, if it needs one.').nullish(),
}).transform(({ kind, target, amount, offer }): Action => ({
  kind,
  ...(typeof target === 'string' && { target }),
  ...(typeof amount === 'number' && { amount }),
  ...(offer && { offer }),
}))

const COMMON_OPTIONS = Object.entries(commonOptions())

/** The input fields for a game's options: the common ones, whose defaults differ by title, and one for each title. */
export function optionFields(of: readonly Title[] = titles): z.ZodRawShape {
  const common = COMMON_OPTIONS.map(([name, field]) => [name, field.unwrap().nullish()] as const)
  const byTitle = of.flatMap(({ id, options }) => {
    const own = Object.entries((options as unknown as z.ZodObject).shape).filter(
      ([name]) => !(name in commonOptions()),
    )
    const type = object(nameOf(options) ?? '', options.description ?? '', Object.fromEntries(own))
    return own.length > 0
      ? [[camelCase(id), type.nullish().describe(`The options of ${upperSnake(id)}.`)] as const]
      : []
  })
  return Object.fromEntries<z.ZodType>([...common, ...byTitle])
}

/** One title's options, from an input that has the `optionFields`. */
export function optionsFor(title: Title, input: Readonly<Record<string, unknown>>): Length {
  const common = COMMON_OPTIONS.map(([name]) => [name, input[name] ?? null] as const).filter(
    ([, value]) => value !== null,
  )
  return parseInput(title.options, {
    ...Object.fromEntries(common),
    ...(input[camelCase(title.id)] as object | null),
  })
}

const forAnotherTitle = defineRefusal(
  'INVALID_INPUT',
  'FOR_ANOTHER_TITLE',
  ({ field }: { field: string }) => ({
    en: `The field "${field}" is for a game of another title.`,
    ru: `Поле «${field}» относится к другой игре.`,
  }),
)

/** Refuses an input that fills in the field of a title other than this one. */
export function refuseOtherTitles(title: Title, input: Readonly<Record<string, unknown>>): void {
  const other = titles.find(({ id }) => id !== title.id && input[camelCase(id)])
  if (other) throw forAnotherTitle({ field: camelCase(other.id) })
}
