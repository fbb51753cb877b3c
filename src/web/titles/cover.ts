import type { ReactNode } from 'react'

/** A title's cover art and motto. */
export interface Cover {
  /** Drawn in a field of 120 by 80. */
  Art: () => ReactNode
  motto: () => string
}
