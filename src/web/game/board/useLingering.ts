import { useEffect, useState } from 'react'

/** A value that stays for so many milliseconds after it has become null. */
export function useLingering(value: number | null, ms: number): number | null {
  const [last, setLast] = useState(value)
  if (value !== null && value !== last) setLast(value)
  useEffect(() => {
    if (value !== null) return undefined
    const timer = setTimeout(() => setLast(null), ms)
    return () => clearTimeout(timer)
  }, [value, ms])
  return value ?? last
}
