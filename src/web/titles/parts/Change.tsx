import type { ReactNode } from 'react'
import { signed } from '../../language/format'
import './parts.css'

/** A gain or a loss, with its sign and its colour. */
export function Change({ by }: { by: number }): ReactNode {
  return <span className={by > 0 ? 'rise' : by < 0 ? 'fall' : 'faint'}>{signed(by)}</span>
}
