import { t } from '../../language/language'
import type { Advice } from '../advice'

export const advice: Advice = {
  days: { LIMITS: [7], ASSIST: [191], MANUAL: [413] },
  measured: () => t('a race to the outer ring', 'гонка до внешнего круга'),
  // With the printed figures, nobody gets near the outer ring in 100 rounds.
  firstGame: {
    terms: { circles: null },
    preset: 'short',
    text: () =>
      t(
        'A short race on both rings: about 90 quick rounds.',
        'Короткий забег по обоим кругам: около 90 быстрых раундов.',
      ),
  },
}
