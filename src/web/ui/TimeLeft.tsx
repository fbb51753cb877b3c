import { Hourglass, Pause } from 'lucide-react'
import { type ReactNode, useEffect, useState } from 'react'
import { dateTime, duration } from '../language/format'
import { t } from '../language/language'
import './time-left.css'

interface Props {
  until: string
  /** When a stopped clock runs again. Till then, the time left does not change. */
  stoppedUntil?: string | null
  /** For a tight spot: a pictogram, and then either the time or "stopped". */
  compact?: boolean
}

/** Counts down to a moment. */
export function TimeLeft({ until, stoppedUntil, compact }: Props): ReactNode {
  const [now, setNow] = useState(Date.now)
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1_000)
    return () => clearInterval(timer)
  }, [])

  const runsFrom = Math.max(now, stoppedUntil ? Date.parse(stoppedUntil) : now)
  const isStopped = runsFrom > now
  const left = duration((Date.parse(until) - runsFrom) / 1_000)
  const stopped = t('stopped', 'часы стоят')
  const time = isStopped ? (
    <span title={left}>{compact ? stopped : `${left} (${stopped})`}</span>
  ) : (
    <time dateTime={until} title={dateTime(until)}>
      {left}
    </time>
  )
  if (!compact) return time

  const Pictogram = isStopped ? Pause : Hourglass
  return (
    <span className="time-left">
      <Pictogram size={14} role="img" aria-label={t('Time left', 'Осталось времени')} />
      {time}
    </span>
  )
}
