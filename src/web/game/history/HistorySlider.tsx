import { ChevronLeft, ChevronRight } from 'lucide-react'
import type { ReactNode } from 'react'
import { t } from '../../language/language'
import { Problem } from '../../ui/Problem'
import { useGameContext } from '../context'
import type { History } from './useHistory'

export function HistorySlider({ history }: { history: History }): ReactNode {
  const { game, playback } = useGameContext()
  const latest = game.seq
  // A move counts once it has been played out in full.
  const seq = history.seq ?? Math.max(playback.base.seq, (playback.played.at(-1)?.move.seq ?? 0) - 1)
  const goTo = (move: number): void => history.goTo(move >= latest ? null : Math.max(1, move))
  return (
    <>
      <div className="history">
        <button aria-label={t('One move back', 'На ход назад')} onClick={() => goTo(seq - 1)}>
          <ChevronLeft />
        </button>
        <input
          type="range"
          aria-label={t('History', 'История')}
          min={1}
          max={latest}
          value={seq}
          onChange={({ target }) => goTo(target.valueAsNumber)}
        />
        <button aria-label={t('One move on', 'На ход вперёд')} onClick={() => goTo(seq + 1)}>
          <ChevronRight />
        </button>
        <span className="figure">
          {t('Move', 'Ход')} {seq} / {latest}
        </span>
      </div>
      <Problem error={history.error} />
    </>
  )
}
