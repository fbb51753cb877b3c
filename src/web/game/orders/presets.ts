import type { OrdersPreset } from '../../generated/graphql'
import { t } from '../../language/language'

export const presets = (): Record<OrdersPreset, [name: string, meaning: string]> => ({
  MANUAL: [
    t('Ask me everything', 'Спрашивать обо всём'),
    t('Even to roll the dice.', 'Даже кубики бросаю я.'),
  ],
  ASSIST: [
    t('Roll for me', 'Бросать за меня'),
    t('Only when there is nothing to decide.', 'Только когда решать нечего.'),
  ],
  LIMITS: [
    t('Buy and bid for me', 'Покупать и торговаться за меня'),
    t(
      'And do all that is routine, within my limits. Deals wait for me.',
      'И делать всё рутинное, в моих пределах. На сделки отвечаю я.',
    ),
  ],
  AUTOPILOT: [
    t('Play for me', 'Играть за меня'),
    t('A bot plays my seat until I say otherwise.', 'За меня играет бот, пока я не передумаю.'),
  ],
})
