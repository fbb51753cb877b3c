import { type ReactNode, useState } from 'react'
import { useTask } from '../../api/useTask'
import type { OrdersPreset, SetOrdersInput } from '../../generated/graphql'
import { t } from '../../language/language'
import { Check, Form } from '../../ui/fields'
import { useGameContext } from '../context'
import { Amount } from './choices'
import { Queue } from './Queue'
import { type Orders, useSetOrders } from './useSetOrders'

const presets = (): [OrdersPreset, string, string][] => [
  ['MANUAL', t('Nothing', 'Ничего'), t('Ask me about everything.', 'Спрашивать меня обо всём.')],
  [
    'ASSIST',
    t('The obvious', 'Очевидное'),
    t('Roll for me when there is nothing to decide.', 'Бросать за меня кубики, когда решать нечего.'),
  ],
  [
    'LIMITS',
    t('Buy and bid too', 'Ещё и покупать'),
    t('Within limits that I set. Deals still wait for me.', 'В заданных мной пределах. На сделки отвечаю я.'),
  ],
  [
    'AUTOPILOT',
    t('Everything', 'Всё'),
    t('A bot plays my seat until I say otherwise.', 'За меня играет бот, пока я не передумаю.'),
  ],
]

export function OrdersEditor({ orders }: { orders: Orders }): ReactNode {
  const {
    theme: { Limits },
  } = useGameContext()
  const setOrders = useSetOrders()
  const task = useTask()
  // Only what was edited is sent, so an order that play has changed meanwhile stays as it is.
  const [edits, setEdits] = useState<Partial<SetOrdersInput>>({})
  const [isSaved, setSaved] = useState(false)
  const preset = edits.preset ?? orders.preset

  function edit(changes: Partial<SetOrdersInput>): void {
    setEdits({ ...edits, ...changes })
    setSaved(false)
  }

  async function save(): Promise<void> {
    await setOrders(edits)
    setEdits({})
    setSaved(true)
  }

  return (
    <>
      <Form task={task} onSubmit={save}>
        <fieldset>
          <legend>{t('What the server may do for me', 'Что сервер делает за меня')}</legend>
          {presets().map(([each, name, meaning]) => (
            <label key={each} className="check">
              <input
                type="radio"
                name="preset"
                checked={each === preset}
                onChange={() => edit({ preset: each })}
              />
              <span>
                <strong>{name}</strong> <small>{meaning}</small>
              </span>
            </label>
          ))}
        </fieldset>
        {(preset === 'ASSIST' || preset === 'LIMITS') && (
          <>
            <Amount
              label={t(
                'Wait for me after playing this many turns',
                'Сколько ходов подряд можно делать без меня',
              )}
              min={1}
              max={1_000}
              value={edits.maxTurns ?? orders.maxTurns}
              onChange={(maxTurns) => edit({ maxTurns })}
            />
            <Check
              label={t('Stop before my next roll', 'Остановиться перед моим следующим броском')}
              value={edits.stopBeforeRoll ?? orders.stopBeforeRoll}
              onChange={(stopBeforeRoll) => edit({ stopBeforeRoll })}
            />
          </>
        )}
        {preset === 'LIMITS' && <Limits onChange={edit} />}
        <div className="row">
          <button className="button primary">{t('Save orders', 'Сохранить')}</button>
          <span role="status">
            {isSaved && t('Saved. Only you can see them.', 'Сохранено. Их видите только вы.')}
          </span>
        </div>
      </Form>
      <Queue orders={orders} />
    </>
  )
}
