import { type ReactNode, useState } from 'react'
import { outlastDoubleTap } from '../../api/retry'
import type { RecapFragment, RecapProxy } from '../../generated/graphql'
import { t } from '../../language/language'
import { Panel } from '../../ui/Panel'
import { useGameContext } from '../context'
import { useMarkSeen } from './useMarkSeen'
import type { LoadedRecap } from './useRecap'

/**
 * What happened to the player since they last looked. It stays, across reloads too, until they dismiss it or make a
 * move, here or on another device. Only then are its moves marked as seen.
 */
export function Recap({ recap, isFetching }: LoadedRecap): ReactNode {
  const { game, theme, player } = useGameContext()
  const [dismissedSeq, setDismissedSeq] = useState(0)
  const seenSeq = game.seenSeq ?? game.seq
  const isShown = recap !== null && recap.toSeq > Math.max(seenSeq, dismissedSeq, player.lastSeq ?? 0)
  useMarkSeen(game, isShown || isFetching ? seenSeq : game.seq)
  if (!isShown) return null

  const { cashBefore, cashAfter, lines, toSeq } = recap
  // The buttons of the player's move may take this one's place, so the recap stays until a double tap is over.
  const dismiss = (): void => void outlastDoubleTap().then(() => setDismissedSeq(toSeq))
  return (
    <div className="recap">
      <Panel title={t('While you were away', 'Пока вас не было')} colour="blue">
        {cashBefore !== cashAfter && (
          <p className="player-line">
            {t('Your cash', 'Ваши деньги')}
            <span className="figure">
              <span className="faint">{theme.money(cashBefore)} →</span> {theme.money(cashAfter)}
            </span>
          </p>
        )}
        <ul>
          {lines.map((line, place) => (
            <li key={place}>{line}</li>
          ))}
        </ul>
        <InFull recap={recap} />
        <button className="button primary" onClick={dismiss}>
          {t('Got it', 'Понятно')}
        </button>
      </Panel>
    </div>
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
