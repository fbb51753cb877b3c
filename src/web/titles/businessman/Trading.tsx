import { type ReactNode, useId, useState } from 'react'
import type { ActionFragment } from '../../generated/graphql'
import { money } from '../../language/format'
import { t } from '../../language/language'
import { roubles } from '../common'
import { PlayButton } from '../parts/PlayButton'
import { useCash, useTitleState } from '../parts/useTitleState'
import { warningId, Warnings } from '../parts/Warnings'
import type { QuestionProps } from '../theme'
import { colourNames } from './colours'
import { type Quote, quotesFor, worthOf } from './market'

/** Shares of one colour to buy, or to sell if negative. */
export interface Order {
  colour: string
  count: number
}

export function useOrder(): [Order | null, (order: Order | null) => void] {
  const [order, setOrder] = useState<Order | null>(null)
  return [order?.count ? order : null, setOrder]
}

interface Props extends QuestionProps {
  order: Order | null
  onOrder: (order: Order | null) => void
}

function actionFor(actions: ActionFragment[], { colour, count }: Order): ActionFragment | undefined {
  const wanted = count > 0 ? 'buyShares' : 'sellShares'
  return actions.find(({ kind, target }) => target === colour && kind === wanted)
}

/** The reader's shares, with − and + on each colour. A move trades one colour, so only one is changed at a time. */
export function Trading({ decision: { seat, actions }, order, onOrder }: Props): ReactNode {
  const quotes = quotesFor(useTitleState('BusinessmanState'), seat)
  const cash = useCash(seat)
  const countOf = (colour: string): number => (order?.colour === colour ? order.count : 0)

  function stepper({ colour }: Quote, by: 1 | -1): ReactNode {
    const next = { colour, count: countOf(colour) + by }
    const isOpen =
      (!order || order.colour === colour) &&
      Math.abs(next.count) <= (actionFor(actions, next)?.amount?.max ?? 0)
    return (
      <button
        type="button"
        className={isOpen ? 'button small' : 'button small gone'}
        aria-disabled={!isOpen}
        aria-label={`${colourNames()[colour]}: ${by > 0 ? t('one more', 'на одну больше') : t('one fewer', 'на одну меньше')}`}
        onClick={() => isOpen && onOrder(next)}
      >
        {by > 0 ? '+' : '−'}
      </button>
    )
  }

  const cost = quotes.reduce((sum, { colour, price }) => sum + countOf(colour) * price, 0)
  return (
    <>
      <div className="quotes">
        {quotes.map((quote) => (
          <QuoteColumn key={quote.colour} quote={quote} change={countOf(quote.colour)}>
            {stepper(quote, -1)}
            {stepper(quote, 1)}
          </QuoteColumn>
        ))}
      </div>
      <p className="share-totals" aria-live="polite">
        <span>
          {t('My shares', 'Мои акции')} <b className="figure">{roubles(worthOf(quotes) + cost)}</b>
        </span>{' '}
        <span>
          {t('Cash', 'Наличные')} <b className="figure">{roubles(cash - cost)}</b>
        </span>
      </p>
    </>
  )
}

/** Makes or drops the trade that has been set up. */
export function OrderButtons({ decision: { seat, actions }, order, onOrder }: Props): ReactNode {
  const quotes = quotesFor(useTitleState('BusinessmanState'), seat)
  const id = useId()
  const action = order && actionFor(actions, order)
  if (!action) return null
  const count = Math.abs(order.count)
  const price = quotes.find(({ colour }) => colour === order.colour)?.price ?? 0
  return (
    <div className="title-question">
      <div className="actions order">
        <PlayButton action={action} amount={count} main describedBy={warningId(id, [action], action)}>
          {order.count > 0 ? t('Buy', 'Купить') : t('Sell', 'Продать')} {count} {t('for', 'за')}{' '}
          {roubles(count * price)}
        </PlayButton>
        <button type="button" className="button" onClick={() => onOrder(null)}>
          {t('Cancel', 'Отмена')}
        </button>
      </div>
      <Warnings id={id} actions={[action]} />
    </div>
  )
}

interface ColumnProps {
  quote: Quote
  change?: number
  children: ReactNode
}

export function QuoteColumn({
  quote: { colour, price, held },
  change = 0,
  children,
}: ColumnProps): ReactNode {
  const name = colourNames()[colour]
  return (
    <div className={`quote ${colour}`} role="group" aria-label={name}>
      <span className="share-name">{name}</span>
      <span className="figure">{roubles(price)}</span>
      <span aria-live="polite">
        {change === 0 ? `${t('I have', 'у меня')} ` : `${money(held)} → `}
        <b>{money(held + change)}</b>
      </span>
      <span className="quote-buttons">{children}</span>
    </div>
  )
}
