import type { Advice } from '../advice'

export const advice: Advice = {
  days: { LIMITS: [6], ASSIST: [21], MANUAL: [40] },
}
