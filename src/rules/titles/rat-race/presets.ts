import type { TitlePreset } from '../../engine/title.js'
import type { RatRaceOptions } from './state.js'

export const presets: readonly TitlePreset<RatRaceOptions>[] = [
  {
    id: 'short',
    name: { ru: 'Короткий забег', en: 'A short race' },
    description: {
      ru: 'Оба круга, но в несколько раз быстрее: наследство в начале, скромный порог для перехода, а для победы хватит причуды.',
      en: 'Both rings, several times faster: an inheritance to start with, a low bar for moving up, and a whim is enough to win.',
    },
    options: { victory: 'full' },
    figures: {
      extraStartingCash: 100_000,
      cashToMoveUp: 250_000,
      cashflowToExceed: 5_000,
      'needed.flat': 0,
      'needed.cottage': 0,
      'needed.yacht': 0,
      'needed.plane': 0,
    },
  },
]
