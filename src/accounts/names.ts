import { line } from '../common/input.js'

const LONGEST_NAME = 40
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu

/** A name in any script. Characters that turn the text around it the other way are refused. */
export const userName = line(LONGEST_NAME)
  .regex(/^\P{Bidi_Control}*$/u, 'must not change the direction of text')
  .transform((name) => name.normalize('NFC').replace(/\s+/g, ' ').trim())
  .refine((name) => nameKey(name) !== '', 'must have a visible character')

/** What two names share if they differ only in case, Unicode form or invisible characters. */
export function nameKey(name: string): string {
  // Going through both cases makes ß, ẞ and ss one, as it does σ and ς.
  const folded = name.normalize('NFKC').toLowerCase().toUpperCase().toLowerCase()
  return folded.replace(INVISIBLE, '').normalize('NFKC').replace(/\s+/g, ' ').trim()
}
