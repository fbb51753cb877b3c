import type { ReactNode } from 'react'

/** The lid of a title's box. */
export interface Cover {
  /** Drawn in a field of 120 by 80. */
  Art: () => ReactNode
  motto: () => string
}
