import { type ReactNode, useEffect, useState } from 'react'
import { dateTime, duration } from '../language/format'

/** Counts down to a moment. */
export function TimeLeft({ until }: { until: string }): ReactNode {
  const [now, setNow] = useState(Date.now)
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1_000)
    return () => clearInterval(timer)
  }, [])

  return (
    <time dateTime={until} title={dateTime(until)}>
      {duration((Date.parse(until) - now) / 1_000)}
    </time>
  )
}
