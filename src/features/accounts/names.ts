import { line } from '../../operations/input.js'
import { nameKey } from './name-key.js'

const MAX_NAME_LENGTH = 40

/** A name in any script. Characters that turn the text around it the other way are refused. */
export const userName = line(MAX_NAME_LENGTH)
  .regex(/^\P{Bidi_Control}*$/u, 'must not change the direction of text')
  .transform((name) => name.normalize('NFC').replace(/\s+/g, ' ').trim())
  .refine((name) => nameKey(name) !== '', 'must have a visible character')

export { nameKey }
