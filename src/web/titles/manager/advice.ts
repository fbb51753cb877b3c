import { t } from '../../language/language'
import type { Advice } from '../advice'

export const advice: Advice = {
  days: { LIMITS: [6], ASSIST: [13, 22], MANUAL: [39, 40] },
  // With Leningrad's starting cash, a player is often ruined within five rounds.
  firstGame: {
    terms: { manager: { edition: 'ODESSA' } },
    text: () => t('The Odessa edition, 40 rounds.', 'Одесское издание, 40 раундов.'),
  },
}
