import { type ReactNode, useId, useState } from 'react'
import { useGameContext } from '../../game/context'
import type { ActionFragment } from '../../generated/graphql'
import { t } from '../../language/language'
import { PlayButton } from '../parts/PlayButton'
import { useTitleState } from '../parts/useTitleState'
import { warningId, Warnings } from '../parts/Warnings'
import type { QuestionProps } from '../theme'
import { type CardForecast, Forecast } from './Forecast'
import { Hand } from './Hand'
import { quotesFor, worthOf } from './market'
import { OrderButtons, Trading, useOrder } from './Trading'

const playCaption = (): string => t('Play the card', 'Сыграть')
const captionOf = ({ kind, label }: ActionFragment): string => (kind === 'playCard' ? playCaption() : label)

/** A visit to the exchange: trade on the share board, then play a card or leave. */
export function Exchange({ decision }: QuestionProps): ReactNode {
  const { seat, actions } = decision
  const { cardText } = useGameContext()
  const id = useId()
  const state = useTitleState('BusinessmanState')
  const [order, setOrder] = useOrder()
  const [picked, pick] = useState<number | null>(null)
  const [target, setTarget] = useState<string>()

  const hand = state.players[seat]?.hand ?? []
  const quotes = quotesFor(state, seat)
  const gain = ({ payouts, prices }: CardForecast): number => (payouts[seat] ?? 0) + worthOf(quotes, prices)
  /** The ways to play a card, the best for its player first. */
  const waysOf = (card: string | undefined): CardForecast[] =>
    state.forecasts.filter((each) => each.card === card).sort((one, other) => gain(other) - gain(one))
  const actionOf = (way: CardForecast | undefined): ActionFragment | undefined =>
    way && actions.find((action) => action.target === way.target)

  const ways = waysOf(picked === null || order ? undefined : hand[picked])
  const forecast = ways.find((way) => way.target === target) ?? ways[0]
  const play = actionOf(forecast)
  const leave = actions.find(({ kind }) => kind === 'leave')
  const endings = [play, leave].flatMap((action) => action ?? [])

  return (
    <div className="title-question long exchange">
      <div className="title-question share-trading">
        <Trading decision={decision} order={order} onOrder={setOrder} />
      </div>
      {forecast && (
        <div className="title-question card-preview">
          <p>
            {cardText(forecast.card)}{' '}
            <button className="link" onClick={() => pick(null)}>
              {t('Back to trading', 'Назад к акциям')}
            </button>
          </p>
          {ways.length > 1 && (
            <select
              aria-label={t('How the others fall', 'Как упадут остальные')}
              value={forecast.target}
              onChange={(event) => setTarget(event.target.value)}
            >
              {ways.map((way) => (
                <option key={way.target} value={way.target}>
                  {actionOf(way)?.label.replace(/^[^,]*, /, '')}
                </option>
              ))}
            </select>
          )}
          <Forecast forecast={forecast} seat={seat} />
        </div>
      )}
      <Warnings id={id} actions={endings} nameOf={captionOf} />
      <div className="title-question exchange-foot">
        <div className="hand-or-order">
          <OrderButtons decision={decision} order={order} onOrder={setOrder} />
          <Hand
            hand={hand}
            payout={(card) => waysOf(card)[0]?.payouts[seat] ?? 0}
            picked={picked}
            onPick={pick}
          />
        </div>
        {/* Either button ends the visit, which would drop a trade that has not been made. */}
        <div className="actions order">
          <PlayButton action={play} main={!!play} describedBy={play && warningId(id, endings, play)}>
            {playCaption()}
          </PlayButton>
          <PlayButton action={order ? undefined : leave} describedBy={leave && warningId(id, endings, leave)}>
            {leave?.label}
          </PlayButton>
        </div>
      </div>
    </div>
  )
}
