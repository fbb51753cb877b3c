import { HOUR } from '../../../infra/clock.js'
import { defineRate } from '../../../infra/limits/quotas.js'

export const TESTS = defineRate('TOO_MANY_TEST_MESSAGES', {
  max: 20,
  seconds: HOUR,
  of: { en: 'test messages', ru: 'пробных сообщений' },
})
