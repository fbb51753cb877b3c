import type { z } from 'zod'
import { flag } from './fields.js'
import { lengthOptions } from './length.js'
import type { Length } from './state.js'

/** It has no default, so that the options and the export of a game that does not use it are as in release 1.0.0. */
const fixedOrder = flag(
  'If true, the seats play in their order, from seat 0. Otherwise chance settles the order.',
).optional()

/** The options that every title has. */
export function commonOptions(
  circle?: Length['circle'],
): ReturnType<typeof lengthOptions> & { fixedOrder: z.ZodOptional<z.ZodBoolean> } {
  return { ...lengthOptions(circle), fixedOrder }
}
