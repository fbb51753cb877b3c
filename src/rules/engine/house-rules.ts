import { deckOf } from './components.js'
import type { Figure } from './figures.js'
import { defineObjection, describeObjection, type Objection } from './objection.js'
import type { FigureChanges, Length } from './state.js'
import type { Phrase, Text } from './text.js'
import type { Title, TitlePreset } from './title.js'
import { numeral } from './wording.js'

export interface FigureChange {
  readonly key: string
  readonly value: number
}

const unknownFigure = defineObjection(
  'UNKNOWN_FIGURE',
  ({ key }: { key: string }) => ({
    en: `This game has no figure “${key}”.`,
    ru: `В этой игре нет числа «${key}».`,
  }),
  'figures',
)

const repeatedFigure = defineObjection(
  'REPEATED_FIGURE',
  ({ key }: { key: string }) => ({
    en: `The figure “${key}” is given more than once.`,
    ru: `Число «${key}» задано больше одного раза.`,
  }),
  'figures',
)

const outOfBounds = defineObjection(
  'FIGURE_OUT_OF_BOUNDS',
  ({ key, min, max }: { key: string; min: number; max: number }): Text => ({
    en: `The figure “${key}” must be a whole number from ${numeral(min).en} to ${numeral(max).en}.`,
    ru: `Число «${key}» должно быть целым, от ${numeral(min).ru} до ${numeral(max).ru}.`,
  }),
  'figures',
)

export class IllegalFigures extends Error {
  constructor(readonly objection: Objection) {
    super(describeObjection(objection))
  }
}

export function listChanges(changes: FigureChanges = {}): FigureChange[] {
  return Object.entries(changes).map(([key, value]) => ({ key, value }))
}

/** The options as the title's schema declares them. */
export function withoutFigures<Options extends Length>(options: Options): Options {
  if (!options.figures) return options
  return Object.fromEntries(Object.entries(options).filter(([name]) => name !== 'figures')) as Options
}

/** A game's options with these figures in place of any others. A figure set to its printed value is no change. */
export function applyFigures(title: Title, options: Length, changes: readonly FigureChange[]): Length {
  const plain = withoutFigures(options)
  if (changes.length === 0) return plain
  const known = new Map(title.components(plain).figures.map((figure) => [figure.key, figure]))
  const values = new Map<string, number>()
  for (const { key, value } of changes) {
    const figure = known.get(key)
    if (!figure) throw new IllegalFigures(unknownFigure({ key }))
    if (values.has(key)) throw new IllegalFigures(repeatedFigure({ key }))
    const { min, max } = figure
    if (!Number.isInteger(value) || value < min || value > max)
      throw new IllegalFigures(outOfBounds({ key, min, max }))
    values.set(key, value)
  }

  const differing = [...values].filter(([key, value]) => value !== known.get(key)?.printed)
  if (differing.length === 0) return plain
  const result = { ...plain, figures: Object.fromEntries(differing) }
  const [objection] = title.components(result).objections
  if (objection) throw new IllegalFigures(objection)
  return result
}

export function presetOptions(title: Title, preset: TitlePreset): Length {
  return applyFigures(title, title.options.parse(preset.options), listChanges(preset.figures))
}

/** The figures that a game changed, in the order that its title lists them. */
export function changedFigures(title: Title, options: Length): Figure[] {
  return options.figures
    ? title.components(options).figures.filter(({ value, printed }) => value !== printed)
    : []
}

/** A figure's name with its cell or card, which tells it from every other. */
export function labelOf({ name, owner }: Figure): Phrase {
  if (!owner) return name
  return (say) => {
    const [whose, what] = [owner.text(say), name(say)]
    const deck = owner.card === undefined ? '' : `${say.deck(deckOf(owner.card))}: `
    return { ru: `${deck}${whose.ru} — ${what.ru}`, en: `${deck}${whose.en} — ${what.en}` }
  }
}
