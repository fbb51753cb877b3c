import type { Advice } from '../advice'

export const advice: Advice = {
  days: { LIMITS: [7], ASSIST: [13], MANUAL: [40] },
}
