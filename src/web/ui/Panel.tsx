import type { ReactNode } from 'react'

interface Props {
  title: string
  /** The colour of the heading's band; black by default. */
  colour?: 'red' | 'blue'
  /** Shown at the far end of the band. */
  aside?: ReactNode
  children: ReactNode
}

export function Panel({ title, colour, aside, children }: Props): ReactNode {
  return (
    <section className={`panel ${colour ?? ''}`} aria-label={title}>
      <div className="band">
        <h2>{title}</h2>
        {aside}
      </div>
      <div className="panel-body stack">{children}</div>
    </section>
  )
}
