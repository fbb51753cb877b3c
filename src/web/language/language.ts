import { stored, useStored } from '../api/stored'

export type Language = 'en' | 'ru'

export const language = stored<Language>('language', navigator.language.startsWith('ru') ? 'ru' : 'en')

export function useLanguage(): Language {
  return useStored(language)
}

/** One of two wordings. Call it while rendering: the whole app renders again when the language changes. */
export function t(en: string, ru: string): string {
  return language.get() === 'ru' ? ru : en
}

/** A number with its noun: `counted(5, ['turn', 'turns'], ['ход', 'хода', 'ходов'])`. */
export function counted(count: number, en: [string, string], ru: [string, string, string]): string {
  const form = new Intl.PluralRules(language.get()).select(count)
  const noun = t(en[form === 'one' ? 0 : 1], ru[form === 'one' ? 0 : form === 'many' ? 2 : 1])
  return `${count.toLocaleString(language.get())}\u00a0${noun}`
}
