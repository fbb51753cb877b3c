import { defineInputFault } from '../../operations/input-faults.js'
import { line } from '../../operations/input.js'
import { visiblePart } from './skeletons.js'

const MAX_NAME_LENGTH = 40

const CHANGES_DIRECTION = defineInputFault('CHANGES_TEXT_DIRECTION', {
  en: 'must not change the direction of text',
  ru: 'не должно менять направление текста',
})

const INVISIBLE = defineInputFault('INVISIBLE', {
  en: 'must have a visible character',
  ru: 'должно содержать хотя бы один видимый символ',
})

/** A name in any script. Characters that reverse the direction of the surrounding text are refused. */
export const userName = line(MAX_NAME_LENGTH)
  .regex(/^\P{Bidi_Control}*$/u, CHANGES_DIRECTION)
  .transform((name) => name.normalize('NFC').replace(/\s+/g, ' ').trim())
  .refine((name) => /[\p{L}\p{N}\p{P}\p{S}]/u.test(visiblePart(name)), INVISIBLE)
