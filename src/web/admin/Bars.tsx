import type { ReactNode } from 'react'
import { money } from '../language/format'

interface Props {
  title: string
  note: string
  bars: { name: string; value: number }[]
}

const MAX_LABELLED = 7

/** A column chart. A few columns are each labelled; many have a scale, and names at the ends. */
export function Bars({ title, note, bars }: Props): ReactNode {
  const top = Math.max(1, ...bars.map(({ value }) => value))
  const isLabelled = bars.length <= MAX_LABELLED
  const named = isLabelled ? bars : bars.filter((_, index) => index === 0 || index === bars.length - 1)
  const words = bars.map(({ name, value }) => `${name}: ${money(value)}`)

  return (
    <figure className={isLabelled ? 'bars labelled' : 'bars'}>
      <figcaption>
        <h3>{title}</h3>
        <small>{note}</small>
      </figcaption>
      <div className="bars-plot" role="img" aria-label={words.join('; ')} data-top={money(top)}>
        {bars.map(({ name, value }, index) => (
          <div key={name} title={words[index]}>
            <span style={{ height: `${(100 * value) / top}%` }} data-value={money(value)} />
          </div>
        ))}
      </div>
      <div className="bars-names" aria-hidden>
        {named.map(({ name }) => (
          <span key={name}>{name}</span>
        ))}
      </div>
    </figure>
  )
}
