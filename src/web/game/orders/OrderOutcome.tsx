import type { ReactNode } from 'react'
import { t } from '../../language/language'
import { useGameContext } from '../context'
import type { CellOrder } from './cellOrder'

interface Props {
  /** Undefined while a bot plays the seat. */
  order: CellOrder | undefined
  price: number
  reserve: number | null
}

/** What the saved orders will do about a cell. */
export function OrderOutcome({ order, price, reserve }: Props): ReactNode {
  const { game, theme, display } = useGameContext()
  const hasStandIn = game.seats.some(({ index, standIn }) => index === game.mySeat && standIn)

  function sentences(): (string | false | undefined)[] {
    if (order === undefined || hasStandIn)
      return [t('A bot plays your seat, and decides for itself.', 'За вас играет бот, и решает он сам.')]
    if (order === 'ask') return [t('The game will wait for your answer.', 'Игра будет ждать вашего ответа.')]
    const buys = order >= price
    const bids = order > 0 && display.auction !== undefined
    const most = theme.money(order)
    const kept = reserve === null ? t('the usual reserve', 'обычный запас') : theme.money(reserve)
    return [
      buys
        ? t('Your orders will buy it.', 'Поручения её купят.')
        : t('Your orders will not buy it at its price.', 'По её цене поручения её не купят.'),
      bids && t(`At any auction of it they bid up to ${most}.`, `На её аукционе они дадут до ${most}.`),
      (buys || bids) &&
        reserve !== 0 &&
        t(`They always leave you ${kept}.`, `У вас всегда останется ${kept}.`),
      !buys && theme.limits.skipNote?.(),
    ]
  }

  return <small role="status">{sentences().filter(Boolean).join(' ')}</small>
}
