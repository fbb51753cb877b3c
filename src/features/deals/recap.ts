import type { Sql } from '../../infra/database/connect.js'
import { MAX_LAPSES, type RecapLapse } from '../games/recap/shape.js'
import type { GameView } from '../games/views/game.js'
import { belongsTo } from './deal.js'
import { listLapsedDeals } from './store.js'
import { viewDeal } from './view.js'

const LAPSED = { en: 'A deal has lapsed:', ru: 'Сделка не состоялась:' }

/** The reader's deals that lapsed, for their recap. */
export async function lapsedDeals(sql: Sql, view: GameView, fromSeq: number): Promise<RecapLapse[]> {
  const userId = view.seats.find(({ index }) => index === view.mySeat)?.user?.id
  if (userId === undefined) return []
  const deals = await listLapsedDeals(sql, { gameId: view.id, userId, fromSeq }, MAX_LAPSES)
  return deals
    .filter((deal) => belongsTo(deal, userId, view.mySeat))
    .map((deal) => {
      const { id, text, reason, reasonText } = viewDeal(view, deal)
      const line = [LAPSED[view.localiser.language], text, reasonText].join(' ')
      return { kind: 'deal', id, reason: reason ?? '', text: line }
    })
}
