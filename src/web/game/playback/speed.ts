import { stored } from '../../api/stored'
import { t } from '../../language/language'

/** What each speed multiplies a step's time by. */
export const PACES = { slow: 1.7, normal: 1, fast: 0.4, instant: 0 }

export type Speed = keyof typeof PACES

export const speed = stored<Speed>('speed', 'normal')

export const speedNames = (): [Speed, string][] => [
  ['slow', t('Slow', 'Медленно')],
  ['normal', t('Normal', 'Обычно')],
  ['fast', t('Fast', 'Быстро')],
  ['instant', t('At once', 'Сразу')],
]
