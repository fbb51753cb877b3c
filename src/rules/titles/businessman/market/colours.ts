import { oneOf } from '../../../engine/fields.js'
import type { Glossary, Say } from '../../../engine/text.js'

/** In colour order, which breaks every tie. */
export const COLOURS = ['yellow', 'red', 'turquoise', 'white'] as const

export type Colour = (typeof COLOURS)[number]
export type ByColour = Record<Colour, number>

export const colourField = oneOf('BusinessmanColour', 'A colour of shares.', COLOURS)

export function byColour(figure: (colour: Colour) => number): ByColour {
  return {
    yellow: figure('yellow'),
    red: figure('red'),
    turquoise: figure('turquoise'),
    white: figure('white'),
  }
}

export function sumOverColours(figure: (colour: Colour) => number): number {
  return COLOURS.reduce((sum, colour) => sum + figure(colour), 0)
}

export const colourGlossary: Glossary = {
  'colour.yellow': { ru: 'жёлтые', en: 'yellow' },
  'colour.red': { ru: 'красные', en: 'red' },
  'colour.turquoise': { ru: 'бирюзовые', en: 'turquoise' },
  'colour.white': { ru: 'белые', en: 'white' },
}

export function colourName(colour: Colour, say: Say): string {
  return say.term(`colour.${colour}`)
}

export function sharesInEnglish(count: number, colour: Colour, say: Say): string {
  return `${count} ${colourName(colour, say)} ${count === 1 ? 'share' : 'shares'}`
}

export function sharesInRussian(count: number, colour: Colour, say: Say): string {
  return `${colourName(colour, say)} акции (${count} шт.)`
}
