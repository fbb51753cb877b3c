import { line } from '../common/input.js'
import { nameKey } from '../common/name-key.js'

const LONGEST_NAME = 40

/** A name in any script. Characters that turn the text around it the other way are refused. */
export const userName = line(LONGEST_NAME)
  .regex(/^\P{Bidi_Control}*$/u, 'must not change the direction of text')
  .transform((name) => name.normalize('NFC').replace(/\s+/g, ' ').trim())
  .refine((name) => nameKey(name) !== '', 'must have a visible character')

export { nameKey }
