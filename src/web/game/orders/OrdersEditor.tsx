import { type ReactNode, useState } from 'react'
import { useTask } from '../../api/useTask'
import type { OrdersPreset } from '../../generated/graphql'
import { t } from '../../language/language'
import { Check, Form } from '../../ui/fields'
import { Loaded } from '../../ui/Loaded'
import { Radios } from '../../ui/Radios'
import { useGameContext } from '../context'
import { Amount } from './choices'
import { presets } from './presets'
import { Queue } from './Queue'
import { type SavedLimits, useLimits } from './useLimits'
import { type Editable, hasTurns, useOrdersDraft } from './useOrdersDraft'
import type { Orders } from './useSetOrders'
import './orders.css'

export function OrdersEditor({ orders }: { orders: Orders }): ReactNode {
  const { preset, maxTurns, stopBeforeRoll } = orders
  const query = useLimits()
  return (
    <>
      <Loaded query={query}>
        {(limits) => <OrdersForm saved={{ preset, maxTurns, stopBeforeRoll, limits }} send={query.save} />}
      </Loaded>
      <Queue orders={orders} />
    </>
  )
}

function OrdersForm({ saved, send }: { saved: Editable; send: SavedLimits['save'] }): ReactNode {
  const { theme } = useGameContext()
  const task = useTask()
  const { shown, isUnsaved, edit, discard, save } = useOrdersDraft(saved, send)
  const [wasSaved, setSaved] = useState(false)
  const [discards, setDiscards] = useState(0)
  const label = t('What the server may do for me', 'Что сервер делает за меня')

  function startOver(): void {
    discard()
    setSaved(false)
    // The new key also refills a box that was left empty.
    setDiscards(discards + 1)
  }

  return (
    <Form task={task} onSubmit={() => save().then(() => setSaved(true))}>
      <h3>{label}</h3>
      <Radios
        label={label}
        value={shown.preset}
        options={Object.entries(presets()).map(([preset, words]) => [preset as OrdersPreset, ...words])}
        onChange={(preset) => edit({ preset })}
      />
      {hasTurns(shown) && (
        <div key={discards} className="stack">
          <Amount
            label={t(
              'Wait for me after playing this many turns',
              'Сколько ходов подряд можно делать без меня',
            )}
            min={1}
            max={1_000}
            value={shown.maxTurns}
            onChange={(maxTurns) => edit({ maxTurns })}
          />
          <Check
            label={t('Stop before my next roll', 'Остановиться перед моим следующим броском')}
            value={shown.stopBeforeRoll}
            onChange={(stopBeforeRoll) => edit({ stopBeforeRoll })}
          />
          {shown.preset === 'LIMITS' && theme.limits.fields(shown.limits, (limits) => edit({ limits }))}
        </div>
      )}
      <div className={isUnsaved ? 'row save-bar unsaved' : 'row save-bar'}>
        <button className="button primary">{t('Save orders', 'Сохранить')}</button>
        <span role="status">
          {isUnsaved
            ? t('Not saved yet', 'Не сохранено')
            : wasSaved && t('Saved. Only you can see them.', 'Сохранено. Их видите только вы.')}
        </span>
        {isUnsaved && (
          <button type="button" className="link" onClick={startOver}>
            {t('Discard', 'Сбросить')}
          </button>
        )}
      </div>
    </Form>
  )
}
