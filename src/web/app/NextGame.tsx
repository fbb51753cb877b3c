import { ChevronRight, Dices } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link, useRoute } from 'wouter'
import { t } from '../language/language'
import { useWaitingGames } from './waiting'

/** Leads to the next game that waits for the user. Renders nothing if none does but the one on show. */
export function NextGame({ className = '' }: { className?: string }): ReactNode {
  const { count, gameIds: waiting } = useWaitingGames()
  const [, shown] = useRoute('/games/:id')
  // The games after this one come first, so that pressing again and again goes round them all.
  const at = waiting.indexOf(shown?.id ?? '')
  const others = [...waiting.slice(at + 1), ...waiting.slice(0, Math.max(at, 0))]
  const [next] = others
  if (!next) return null

  const otherCount = at < 0 ? count : count - 1
  const label = t(`Next game: ${otherCount} waiting for you`, `Следующая игра, вас ждут: ${otherCount}`)
  return (
    <Link href={`/games/${next}`} className={`next-game ${className}`} aria-label={label} title={label}>
      <Dices size={20} aria-hidden />
      {otherCount}
      <ChevronRight size={14} strokeWidth={3} aria-hidden />
    </Link>
  )
}
