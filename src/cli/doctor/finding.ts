/** One line of the report. Only a problem makes the command fail. */
export interface Finding {
  readonly level: 'ok' | 'skipped' | 'warning' | 'PROBLEM'
  readonly text: string
}

export const ok = (text: string): Finding => ({ level: 'ok', text })
export const skipped = (text: string): Finding => ({ level: 'skipped', text })
export const warning = (text: string): Finding => ({ level: 'warning', text })
export const problem = (text: string): Finding => ({ level: 'PROBLEM', text })

/** An error's message as a sentence. A failure to reach each of a host's addresses has only a code. */
export function reasonOf(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException
  return `${(message || String(code)).trim().replace(/\.$/, '')}.`
}
