import { t } from '../language/language'

/** One of a title's options. Its first choice is the default. */
export interface Variant<Value = string | boolean> {
  label: string
  choices: [value: Value, name: string][]
}

/** Words for every field of a title's input, so that a new option fails the build until it has some. */
export type Variants<Input> = { [Name in keyof Input]-?: Variant<NonNullable<Input[Name]>> }

export function auction(): Variant<'SEALED' | 'OPEN'> {
  return {
    label: t('Auctions', 'Аукционы'),
    choices: [
      ['SEALED', t('Sealed: one secret bid each', 'Закрытые: одна тайная ставка')],
      ['OPEN', t('Open: raising in turn', 'Открытые: ставки по очереди')],
    ],
  }
}
