import type { Scope } from '../../operations/caller.js'

/** All that an app can hold, whoever its user is. */
export const APP_SCOPES = ['READ', 'PLAY'] as const satisfies Scope[]

/** The scopes to give for those that were asked for, in any case; false if one is not for apps. READ is always given. */
export function scopesFor(asked: readonly string[] = []): Scope[] | false {
  const wanted = ['READ', ...asked.map((scope) => scope.toUpperCase())]
  const scopes = APP_SCOPES.filter((scope) => wanted.includes(scope))
  return scopes.length === new Set(wanted).size && scopes
}
