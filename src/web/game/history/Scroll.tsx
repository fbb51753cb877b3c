import type { ReactNode } from 'react'

/** A box that stays at its end as lines are added, unless the reader has scrolled back. */
export function Scroll({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className="scroll" role="group" aria-label={label} tabIndex={0}>
      <div>{children}</div>
    </div>
  )
}
