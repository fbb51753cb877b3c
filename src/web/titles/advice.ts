import type { CreateGameInput, TitleId } from '../generated/graphql'
import { moduleOf } from './list'

/** The presets whose pace has been measured. */
export type PacedPreset = 'LIMITS' | 'ASSIST' | 'MANUAL'

/** What a newcomer to a title is offered. */
export interface Advice {
  /** The terms of a game against bots that differ from the usual ones, a preset for its figures, and how to say its length. */
  firstGame?: { terms: Partial<CreateGameInput>; preset?: string; text: () => string }
  /** The days that `npm run bench:pace` gives, rounded; with several editions, for each. */
  days?: Record<PacedPreset, number[]>
  /** The length of the measured games, if it is not 20 rounds. */
  measured?: () => string
}

const ADVICE = import.meta.glob<Advice>('./*/advice.ts', { eager: true, import: 'advice' })

export function adviceOn(title: TitleId): Advice {
  return moduleOf(ADVICE, title)
}
