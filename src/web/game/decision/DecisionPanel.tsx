import { Hourglass } from 'lucide-react'
import { type ReactNode, useEffect, useRef } from 'react'
import { counted, t } from '../../language/language'
import { Panel } from '../../ui/Panel'
import { TimeLeft } from '../../ui/TimeLeft'
import { DealsButton } from '../deals/DealButtons'
import { SeatName } from '../SeatName'
import type { History } from '../history/useHistory'
import { useGameContext } from '../context'
import { MoveProblem } from './ActionControl'
import { Bids } from './Bids'
import { Question } from './Question'
import { TakeBack } from './TakeBack'

export function DecisionPanel({ history }: { history: History }): ReactNode {
  const { game, theme, player } = useGameContext()
  const { decision, lastSeq } = player
  const panel = useRef<HTMLDivElement>(null)
  const cash = game.seats.find(({ index }) => index === game.mySeat)?.cash
  const others = game.decisions.filter((each) => each !== decision)

  // The pressed button has been removed, so move the focus here. Otherwise it would return to the top of the page.
  useEffect(() => {
    if (lastSeq !== null && document.activeElement === document.body)
      panel.current?.focus({ preventScroll: true })
  }, [lastSeq, decision?.id])

  return (
    <div ref={panel} className="decision" tabIndex={-1}>
      <Panel
        title={decision ? t('Your move', 'Ваш ход') : t('Waiting', 'Ожидание')}
        colour={decision && 'red'}
        aside={
          <>
            {cash !== undefined && <span className="figure purse">{theme.money(cash)}</span>}
            {decision?.deadline && (
              <span className="clock">
                <Hourglass size={14} />
                <TimeLeft until={decision.deadline} />
              </span>
            )}
          </>
        }
      >
        <MoveProblem />
        <p className="prompt" aria-live="polite">
          {decision?.prompt}
        </p>
        {history.past ? (
          <button className="button primary" onClick={() => history.goTo(null)}>
            {t('Back to the present', 'Вернуться к игре')}
          </button>
        ) : (
          decision && <Question key={decision.id} decision={decision} />
        )}
        {!decision && !history.past && <Bids />}
        {others.map(({ id, seat, prompt, deadline }) => (
          <p key={id} className="awaited">
            <SeatName seat={seat} />{' '}
            {deadline && (
              <small>
                <TimeLeft until={deadline} />
              </small>
            )}
            <small className="awaited-for">{prompt}</small>
          </p>
        ))}
        {!history.past && <DealsButton />}
        {!history.past && game.takeBackSeq !== null && <TakeBack />}
        <Automatic />
      </Panel>
    </div>
  )
}

/** Shows what standing orders are doing for the player. */
function Automatic(): ReactNode {
  const { myOrders, mySeat, seats } = useGameContext().game
  const seat = seats.find(({ index }) => index === mySeat)
  if (!myOrders || !seat || seat.eliminated || seat.standIn) return null
  const { preset, turnsLeft } = myOrders
  if (preset === 'AUTOPILOT') {
    return <small>{t('A bot plays for you. See Orders.', 'За вас играет бот. См. «Поручения».')}</small>
  }
  if (turnsLeft === null) return null

  const left = counted(turnsLeft, ['turn', 'turns'], ['ход', 'хода', 'ходов'])
  return (
    <small>{t(`Your orders may play ${left} more.`, `По вашим поручениям можно сделать ещё ${left}.`)}</small>
  )
}
