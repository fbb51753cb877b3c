import type { Weights } from '../../engine/expert.js'

export const FITTED_WEIGHTS: Readonly<Record<string, Weights>> = {}
