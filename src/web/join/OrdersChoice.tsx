import type { ReactNode } from 'react'
import { request } from '../api/request'
import { useQuery } from '../api/useQuery'
import { useTask } from '../api/useTask'
import { presets } from '../game/orders/presets'
import { SET_ORDERS } from '../game/orders/useSetOrders'
import { counted, t } from '../language/language'
import { adviceOn, type PacedPreset } from '../titles/advice'
import { Panel } from '../ui/Panel'
import { Problem } from '../ui/Problem'
import { isSlow, SEAT_TERMS } from './seatTerms'
import '../game/orders/orders.css'

const CHOICES: PacedPreset[] = ['LIMITS', 'ASSIST', 'MANUAL']

function daysText(days: number[]): string {
  const [least, most] = [Math.min(...days), Math.max(...days)]
  return (least < most ? `${least}–` : '') + counted(most, ['day', 'days'], ['день', 'дня', 'дней'])
}

/**
 * The one choice that sets the pace of a slow game; nothing in any other. It is saved at once, so these are buttons:
 * the arrow keys would choose each radio on their way.
 */
export function OrdersChoice({ gameId }: { gameId: string }): ReactNode {
  const { data, error, mutate } = useQuery(SEAT_TERMS, { id: gameId }, { keepPreviousData: true })
  const task = useTask()
  const game = data?.game
  if (!game) return <Problem error={error} />
  if (!game.myOrders || !isSlow(game) || (game.status !== 'OPEN' && game.status !== 'ACTIVE')) return null
  const { days, measured } = adviceOn(game.title.id)
  const length = measured?.() ?? t('20 rounds', '20 раундов')

  const choose = (preset: PacedPreset): void =>
    task.run(() => request(SET_ORDERS, { input: { gameId, preset } }).then(() => mutate()))

  return (
    <Panel title={t('While you are away', 'Пока вас нет')} colour="blue">
      {CHOICES.map((preset) => {
        const [name, meaning] = presets()[preset]
        return (
          <button
            key={preset}
            className="button order-option"
            aria-pressed={preset === game.myOrders?.preset}
            onClick={() => choose(preset)}
          >
            {preset === 'LIMITS' && <span className="stamp red">{t('recommended', 'советуем')}</span>}
            <span className="row apart">
              {name} {days && <span className="figure">{daysText(days[preset])}</span>}
            </span>
            <small>{meaning}</small>
          </button>
        )
      })}
      <Problem error={task.error} />
      <small>
        {days &&
          t(
            `Typical days for ${length}, if four people choose alike and look in daily. `,
            `Столько обычно длится игра (${length}), если четверо выбрали одно и то же и заходят раз в день. `,
          )}
        {t(
          'Change this and your limits at any time, under Orders.',
          'Выбор и пределы меняются во вкладке «Поручения».',
        )}
      </small>
    </Panel>
  )
}
