import type { DecisionView } from '../../games/views/decision.js'

export function detailLines({ details }: DecisionView): string[] {
  return details.map(({ label, text }) => `${label}: ${text}`)
}

/** Each warning once, after the actions that it is about. */
export function warningLines({ actions }: DecisionView): string[] {
  const labels = new Map<string, string[]>()
  for (const { label, warning } of actions) {
    if (warning) labels.set(warning, [...(labels.get(warning) ?? []), label])
  }
  return [...labels].map(([warning, about]) => `⚠ ${about.join('; ')} — ${warning}`)
}
