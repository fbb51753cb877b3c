import { ChevronsRight, Gauge } from 'lucide-react'
import type { ReactNode } from 'react'
import { useStored } from '../../api/stored'
import { t } from '../../language/language'
import { useGameContext } from '../context'
import { speed, speedNames } from '../playback/speed'

/** Stands in place of the reader's buttons while moves are played out. */
export function PlaybackControls(): ReactNode {
  const { playback, player } = useGameContext()
  const chosen = useStored(speed)
  const speeds = speedNames().filter(([each]) => each !== 'instant')
  const place = speeds.findIndex(([each]) => each === chosen)
  // The second half of a double tap on "Roll" must not dismiss what was rolled.
  const unlessBusy = (act: () => void) => (): void => (player.busy ? undefined : act())

  if (playback.status === 'held') {
    return (
      <button className="button primary" onClick={unlessBusy(playback.resume)}>
        {t('Continue', 'Дальше')}
      </button>
    )
  }
  return (
    <div className="playback-controls">
      <button
        className="button small"
        onClick={unlessBusy(() => speed.set(speeds[place + 1]?.[0] ?? 'slow'))}
      >
        <Gauge size={16} />
        <span className="unseen">{t('Speed', 'Скорость')}: </span>
        {speeds[place]?.[1] ?? t('Normal', 'Обычно')}
      </button>
      <button className="button small" onClick={unlessBusy(playback.skip)}>
        <ChevronsRight size={16} />
        {t('Skip', 'Пропустить')}
      </button>
    </div>
  )
}
