import type { z } from 'zod'
import { required } from '../rules/engine/state.js'
import { type Language, LANGUAGES, type Text } from '../rules/engine/text.js'
import { labelOf } from './field-labels.js'
import { declareReason, Refusal, type RefusalParams } from './refusal.js'

const MAX_FAULTS_TOLD = 5
const MAX_QUOTED_LENGTH = 100

type Wording = Text | ((params: Record<string, string>) => Text)

const wordings = new Map<string, Wording>()

/**
 * Declares what can be wrong with a field, as the end of a sentence that begins "The field …". Pass the result to a
 * zod check as its message.
 */
export function defineInputFault(reason: string, wording: Wording): string {
  declareReason(reason, 'INVALID_INPUT')
  wordings.set(reason, wording)
  return reason
}

const TYPES_IN_RUSSIAN: Readonly<Record<string, string>> = {
  string: 'строкой',
  number: 'числом',
  integer: 'целым числом',
  boolean: 'значением true или false',
  array: 'списком',
  object: 'объектом',
}

/** Zod's names for types that JSON calls otherwise. */
const JSON_TYPES: Readonly<Record<string, string>> = { int: 'integer', record: 'object' }

const REQUIRED = defineInputFault('REQUIRED', { en: 'is required', ru: 'нужно заполнить' })
const EMPTY = defineInputFault('EMPTY', { en: 'must not be empty', ru: 'не может быть пустым' })
const UNKNOWN_FIELD = defineInputFault('UNKNOWN_FIELD', { en: 'is not known', ru: 'неизвестно' })
const WRONG_FORMAT = defineInputFault('WRONG_FORMAT', {
  en: 'is not in the right form',
  ru: 'заполнено неверно',
})
const WRONG_TYPE = defineInputFault('WRONG_TYPE', ({ expected = '' }) => ({
  en: `must be ${/^[aeio]/.test(expected) ? 'an' : 'a'} ${expected}`,
  ru: `должно быть ${TYPES_IN_RUSSIAN[expected] ?? `значением типа ${expected}`}`,
}))
const NOT_ONE_OF = defineInputFault('NOT_ONE_OF', ({ values = '' }) => ({
  en: `must be one of: ${values}`,
  ru: `должно иметь одно из значений: ${values}`,
}))
const TOO_SHORT = defineInputFault('TOO_SHORT', ({ min = '' }) => ({
  en: `is too short: it needs at least ${min} characters`,
  ru: `слишком короткое: символов должно быть не меньше ${min}`,
}))
const TOO_LONG = defineInputFault('TOO_LONG', ({ max = '' }) => ({
  en: `is too long: it may have at most ${max} characters`,
  ru: `слишком длинное: символов должно быть не больше ${max}`,
}))
const TOO_MANY_ITEMS = defineInputFault('TOO_MANY_ITEMS', ({ max = '' }) => ({
  en: `may have at most ${max} entries`,
  ru: `слишком длинное: записей должно быть не больше ${max}`,
}))
const TOO_SMALL = defineInputFault('TOO_SMALL', ({ min = '' }) => ({
  en: `must be at least ${min}`,
  ru: `должно быть не меньше ${min}`,
}))
const TOO_LARGE = defineInputFault('TOO_LARGE', ({ max = '' }) => ({
  en: `must be at most ${max}`,
  ru: `должно быть не больше ${max}`,
}))

interface Fault {
  readonly reason: string
  readonly params: RefusalParams & { readonly field: string }
}

/** The reason and the parameters are those of the first fault. The message tells of the others too. */
export function refusalFor(issues: readonly z.core.$ZodIssue[], input: unknown): Refusal {
  const faults = issues.slice(0, MAX_FAULTS_TOLD).map((issue) => faultOf(issue, input))
  const told = LANGUAGES.map((language) => [language, faults.map((fault) => tell(fault, language)).join(' ')])
  const { reason, params } = required(faults[0], 'fault')
  return new Refusal('INVALID_INPUT', Object.fromEntries(told) as Text, reason, params)
}

function faultOf(issue: z.core.$ZodIssue, input: unknown): Fault {
  const path = issue.code === 'unrecognized_keys' ? [...issue.path, issue.keys[0]] : issue.path
  const given = issue.path.reduce<unknown>((value, key) => Reflect.get(Object(value) as object, key), input)
  const [reason, params] = wordings.has(issue.message) ? [issue.message] : classify(issue, given)
  return { reason, params: { field: path.join('.').slice(0, MAX_QUOTED_LENGTH), ...params } }
}

function classify(issue: z.core.$ZodIssue, given: unknown): [reason: string, params?: RefusalParams] {
  switch (issue.code) {
    case 'invalid_type':
      if (issue.path.length > 0 && (given === undefined || given === null)) return [REQUIRED]
      return [WRONG_TYPE, { expected: JSON_TYPES[issue.expected] ?? issue.expected }]
    case 'too_small':
      if (issue.origin !== 'string' && issue.origin !== 'array')
        return [TOO_SMALL, { min: Number(issue.minimum) }]
      return Number(issue.minimum) === 1 ? [EMPTY] : [TOO_SHORT, { min: Number(issue.minimum) }]
    case 'too_big': {
      const reason =
        issue.origin === 'string' ? TOO_LONG : issue.origin === 'array' ? TOO_MANY_ITEMS : TOO_LARGE
      return [reason, { max: Number(issue.maximum) }]
    }
    case 'invalid_value':
      return [NOT_ONE_OF, { values: issue.values.map(String) }]
    case 'invalid_union':
      return 'options' in issue && issue.options
        ? [NOT_ONE_OF, { values: issue.options.map(String) }]
        : [WRONG_FORMAT]
    case 'unrecognized_keys':
      return [UNKNOWN_FIELD]
    default:
      return [WRONG_FORMAT]
  }
}

function tell({ reason, params }: Fault, language: Language): string {
  const wording = wordings.get(reason)
  const shown = Object.entries(params).map(([name, value]) => [name, [value].flat().join(', ')] as const)
  const complaint =
    (typeof wording === 'function' ? wording(Object.fromEntries(shown)) : wording)?.[language] ?? ''
  const label = labelOf(params.field)?.[language] ?? params.field
  const subject = {
    en: label ? `The field "${label}"` : 'The request',
    ru: label ? `Поле «${label}»` : 'Тело запроса',
  }
  return `${subject[language]} ${complaint}.`
}
