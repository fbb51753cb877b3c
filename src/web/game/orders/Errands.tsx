import type { ReactNode } from 'react'
import type { ErrandFragment } from '../../generated/graphql'
import { t } from '../../language/language'
import { cellOfItem } from '../CellChip'
import { useGameContext } from '../context'

interface Props {
  errands: ErrandFragment[]
  onRemove: (errand: ErrandFragment) => void
}

/** Entries of the queue, each with the reason why it would fail as things stand. */
export function Errands({ errands, onRemove }: Props): ReactNode {
  return (
    <ol className="plain errands" aria-live="polite">
      {errands.map((errand, place) => (
        <li key={place}>
          <p className="player-line">
            <ErrandText errand={errand} />
            <button className="link" onClick={() => onRemove(errand)}>
              {t('Remove', 'Убрать')}
            </button>
          </p>
          {errand.warning && <p className="warning">{errand.warning}</p>}
        </li>
      ))}
    </ol>
  )
}

function ErrandText({ errand: { build, mortgage, redeem, offer } }: { errand: ErrandFragment }): ReactNode {
  const { game, staticData, theme } = useGameContext()
  const nameOf = (cell: number): string => staticData.board[cell]?.name ?? ''
  if (build !== null) return `${t('Build on', 'Построить:')} ${nameOf(build)}`
  if (mortgage !== null) return `${t('Mortgage', 'Заложить:')} ${nameOf(mortgage)}`
  if (redeem !== null) return `${t('Redeem', 'Выкупить:')} ${nameOf(redeem)}`
  if (!offer) return null

  // This client proposes deals instead, but another may have queued an offer.
  const [give = '', take = ''] = [offer.give, offer.take].map(({ items, cash }) =>
    [
      ...items.map((item) => cellOfItem(item).map(nameOf)[0] ?? item),
      ...(cash ? [theme.money(cash)] : []),
    ].join(' + '),
  )
  const rival = game.seats[offer.to]?.name ?? ''
  return t(`Offer ${rival} ${give} for ${take}`, `Сделка (${rival}): отдать ${give}, получить ${take}`)
}
