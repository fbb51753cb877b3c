import type { ReactNode } from 'react'
import type { DealFragment } from '../../generated/graphql'
import { t } from '../../language/language'
import { useGameContext } from '../context'
import { Scroll } from '../history/Scroll'
import { DealCard } from './DealCard'
import type { Draft } from './DealForm'
import { canDealWith, dealsWith, isLive, termsOf } from './deals'
import type { DealActions } from './useDealActions'
import { useReadDeals } from './useDealNews'

interface Props {
  rival: number
  actions: DealActions
  /** Opens the form, with these terms filled in. */
  onDraft: (start: Partial<Draft>) => void
}

/** The deals with one rival, earliest first. Live ones come last, so that they are in sight. */
export function Conversation({ rival, actions, onDraft }: Props): ReactNode {
  const { game } = useGameContext()
  const deals = dealsWith(game, rival)
  const ordered = deals.toReversed().sort((one, other) => Number(isLive(one)) - Number(isLive(other)))
  const canDeal = canDealWith(game, rival)
  useReadDeals(game, rival)

  const button = (name: string, onClick: () => void, className = 'button'): ReactNode => (
    <button className={className} aria-disabled={actions.busy} onClick={() => actions.busy || onClick()}>
      {name}
    </button>
  )

  function buttons(deal: DealFragment): ReactNode {
    const { id, status, awaitsMe } = deal
    const terms = termsOf(deal, game.mySeat)
    if (awaitsMe) {
      return (
        <>
          {button(t('Accept', 'Принять'), () => actions.answer(id, true), 'button primary')}
          {button(t('Counter', 'Торговаться'), () => onDraft({ ...terms, counterTo: id }))}
          {button(t('Refuse', 'Отказать'), () => actions.answer(id, false))}
        </>
      )
    }
    if (status === 'OPEN') return button(t('Withdraw', 'Отозвать'), () => actions.withdraw(id))
    const hasFailed = status !== 'DONE' && status !== 'AGREED'
    if (!hasFailed || !canDeal || deal !== deals[0]) return null
    return button(t('Try other terms', 'Изменить условия'), () => onDraft(terms))
  }

  return (
    <div className="conversation stack">
      <Scroll label={t('Offers and answers', 'Предложения и ответы')}>
        <ol className="plain stack" aria-live="polite">
          {ordered.map((deal) => (
            <DealCard key={deal.id} deal={deal}>
              {buttons(deal)}
            </DealCard>
          ))}
        </ol>
      </Scroll>
      {canDeal && button(t('A new deal', 'Новая сделка'), () => onDraft({}), 'button small')}
    </div>
  )
}
