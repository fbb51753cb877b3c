import { Play } from 'lucide-react'
import type { ReactNode } from 'react'
import { request } from '../../api/request'
import { outlastDoubleTap } from '../../api/retry'
import { useTask } from '../../api/useTask'
import { graphql } from '../../generated'
import type { RecapFragment, RecapProxy } from '../../generated/graphql'
import { t } from '../../language/language'
import { Problem } from '../../ui/Problem'
import { useGameContext } from '../context'
import type { UnreadRecap } from './useUnreadRecap'

const MAX_REPLAYED_MOVES = 500

const SNAPSHOT = graphql(`
  query GameSnapshot($id: ID!, $seq: Int!) {
    game(id: $id) {
      asOf(seq: $seq) {
        ...Snapshot
      }
    }
  }
`)

/** What happened to the player since they last looked. */
export function Recap({ recap, dismiss }: UnreadRecap): ReactNode {
  const { game, theme, playback } = useGameContext()
  const task = useTask()
  const { cashBefore, cashAfter, lines, fromSeq } = recap
  const title = t('While you were away', 'Пока вас не было')

  async function replay(): Promise<void> {
    const seq = Math.max(1, fromSeq, game.seq - MAX_REPLAYED_MOVES)
    const [{ game: past }] = await Promise.all([request(SNAPSHOT, { id: game.id, seq }), outlastDoubleTap()])
    if (past?.asOf.state) playback.replay({ ...past.asOf, state: past.asOf.state })
    dismiss()
  }

  return (
    <section className="recap stage panel blue" aria-label={title}>
      <div className="band">
        <h2>{title}</h2>
      </div>
      <div className="recap-lines" tabIndex={0} role="group" aria-label={t('Summary', 'Сводка')}>
        {cashBefore !== cashAfter && (
          <p className="player-line">
            {t('Your cash', 'Ваши деньги')}
            <span className="figure">
              {/* Before the first move, the starting cash has not been paid. */}
              {fromSeq > 0 && <span className="faint">{theme.money(cashBefore)} → </span>}
              {theme.money(cashAfter)}
            </span>
          </p>
        )}
        <ul>
          {lines.map((line, place) => (
            <li key={place}>{line}</li>
          ))}
        </ul>
        <InFull recap={recap} />
      </div>
      <div className="stage-controls">
        <Problem error={task.error} />
        <div className="recap-buttons">
          <button className="button" onClick={() => task.run(replay)}>
            <Play size={16} />
            {t('Replay what I missed', 'Показать пропущенное')}
          </button>
          {/* The buttons of the player's move may take this one's place, so it stays until a double tap is over. */}
          <button className="button" onClick={() => void outlastDoubleTap().then(dismiss)}>
            {t('Got it', 'Понятно')}
          </button>
        </div>
      </div>
    </section>
  )
}

const proxyNames = (): Record<RecapProxy, string> => ({
  ORDERS: t('Moves by your orders', 'Ходы по вашим поручениям'),
  STAND_IN: t('Moves by your stand-in', 'Ходы заменявшего вас бота'),
  TIMEOUT: t('Moves when time ran out', 'Ходы по истечении времени'),
})

/** What the few lines may have left out. */
function InFull({ recap: { money, movesForMe, lapsed } }: { recap: RecapFragment }): ReactNode {
  const { theme } = useGameContext()
  if (money.length + movesForMe.length + lapsed.length === 0) return null
  return (
    <details>
      <summary>{t('In full', 'Подробно')}</summary>
      <div className="stack">
        {money.length > 0 && (
          <table className="ledger" aria-label={t('Money by reason', 'Доходы и расходы')}>
            <tbody>
              {money.map(({ reason, label, amount }) => (
                <tr key={reason}>
                  <th scope="row">{label}</th>
                  <td className="number figure">
                    {amount > 0 && '+'}
                    {theme.money(amount)}
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
        {lapsed.map(({ text }, place) => (
          <p key={place} className="warning">
            {text}
          </p>
        ))}
        {movesForMe.map(({ by, count, latest }) => (
          <div key={by}>
            <h3>
              {proxyNames()[by]}: {count}
            </h3>
            <ol className="plain moves">
              {count > latest.length && <li>…</li>}
              {latest.map(({ seq, text }) => (
                <li key={seq}>{text}</li>
              ))}
            </ol>
          </div>
        ))}
      </div>
    </details>
  )
}
