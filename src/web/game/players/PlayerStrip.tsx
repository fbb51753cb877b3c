import { type ReactNode, useState } from 'react'
import { compact } from '../../language/format'
import { language, t } from '../../language/language'
import { Dialog } from '../../ui/Dialog'
import { BotMark } from '../../ui/UserLink'
import { useGameContext } from '../context'
import { gainOf } from '../playback/position'
import { SeatToken } from '../SeatName'
import { Player } from './Players'

/** With more, a bot's mark would leave no room for the name on a phone, so it goes on the button's edge. */
const MAX_ROOMY_SEATS = 3

/** Five digits take no more room than their rounded form. */
const brief = (sum: number): string =>
  Math.abs(sum) < 100_000 ? sum.toLocaleString(language.get()) : compact(sum)

/** Everyone's cash at a glance, in the order of turns. A player's button opens what they own. */
export function PlayerStrip({ order }: { order: number[] }): ReactNode {
  const { game, theme, seats, display, activeSeat, playback } = useGameContext()
  const [opened, open] = useState<number | null>(null)
  const chosen = seats[opened ?? -1]
  const step = playback.status === 'playing' ? playback.played.at(-1) : undefined

  return (
    <div
      className={order.length > MAX_ROOMY_SEATS ? 'player-strip crowded' : 'player-strip'}
      role="group"
      aria-label={t('Cash', 'Деньги')}
    >
      {order
        .flatMap((index) => seats[index] ?? [])
        .map(({ index, name, cash, eliminated }) => {
          const isMine = index === game.mySeat
          const gain = step ? gainOf(step.event, index) : 0
          return (
            <button
              key={index}
              className={[isMine && 'mine', eliminated && 'out'].filter(Boolean).join(' ')}
              aria-current={index === activeSeat}
              aria-haspopup="dialog"
              onClick={() => open(index)}
            >
              <span className="seat-name">
                <SeatToken seat={index} />
                <bdi>{isMine ? t('You', 'Вы') : name}</bdi>
                <BotMark user={game.seats[index]?.user} />
              </span>
              <span className="figure">
                {eliminated ? t('out', 'вне игры') : isMine ? theme.money(cash) : brief(cash)}
                {isMine && !eliminated && display.purse && ` · ${display.purse(index)}`}
              </span>
              {gain !== 0 && (
                <span
                  key={playback.played.length}
                  className={gain > 0 ? 'flow gain' : 'flow loss'}
                  aria-hidden
                >
                  {gain > 0 ? '+' : '−'}
                  {brief(Math.abs(gain))}
                </span>
              )}
            </button>
          )
        })}
      {chosen && (
        <Dialog title={t('Player', 'Игрок')} onClose={() => open(null)}>
          <ol className="plain players">
            <Player seat={chosen} isOpen />
          </ol>
        </Dialog>
      )}
    </div>
  )
}
