import type { Advice } from '../advice'

export const advice: Advice = {
  days: { LIMITS: [6], ASSIST: [13], MANUAL: [36] },
}
