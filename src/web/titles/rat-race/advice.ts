import { t } from '../../language/language'
import type { Advice } from '../advice'

export const advice: Advice = {
  days: { LIMITS: [7], ASSIST: [184], MANUAL: [413] },
  measured: () => t('a race to the outer ring', 'гонка до внешнего круга'),
  // Nobody gets near the outer ring in 40 rounds.
  firstGame: {
    terms: { circles: null, ratRace: { victory: 'OUTER_RING' } },
    text: () =>
      t(
        'A race to the outer ring: about 230 short rounds.',
        'Гонка до внешнего круга: около 230 коротких раундов.',
      ),
  },
}
