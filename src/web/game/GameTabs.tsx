import type { ReactNode } from 'react'
import { t } from '../language/language'
import { Tabs } from '../ui/Tabs'
import { Chat, useUnread } from './Chat'
import { OrdersEditor } from './orders/OrdersEditor'
import { RulesWithKey } from './Rules'
import { FullLog } from './history/FullLog'
import type { History } from './history/useHistory'
import type { Log } from './history/useLog'
import { WorthChart } from './chart/WorthChart'
import { useGameContext } from './context'

export function GameTabs({ log, history }: { log: Log; history: History }): ReactNode {
  const { game } = useGameContext()
  const unread = useUnread(game)
  const orders = game.status === 'ACTIVE' ? game.myOrders : null
  const chat = (
    <>
      {t('Chat', 'Чат')} {unread && <span className="unread">{unread}</span>}
    </>
  )
  return (
    <Tabs
      label={t('About this game', 'Об этой игре')}
      tabs={[
        { id: 'log', name: t('Log', 'Ходы'), content: <FullLog log={log} history={history} /> },
        { id: 'chat', name: chat, content: <Chat game={game} /> },
        { id: 'chart', name: t('Chart', 'График'), content: <WorthChart /> },
        ...(orders
          ? [{ id: 'orders', name: t('Orders', 'Поручения'), content: <OrdersEditor orders={orders} /> }]
          : []),
        { id: 'rules', name: t('Rules', 'Правила'), content: <RulesWithKey /> },
      ]}
    />
  )
}
