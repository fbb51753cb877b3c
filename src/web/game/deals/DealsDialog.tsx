import { type ReactNode, useState } from 'react'
import type { LiveGameFragment } from '../../generated/graphql'
import { t } from '../../language/language'
import { Dialog } from '../../ui/Dialog'
import { Select } from '../../ui/fields'
import { Problem } from '../../ui/Problem'
import { useGameContext } from '../context'
import { SeatName } from '../SeatName'
import { Conversation } from './Conversation'
import { DealForm, type Draft } from './DealForm'
import { canDealWith, dealsWith, NOTHING, partnersOf, rivalIn } from './deals'
import type { DealTopic } from './topic'
import { useDealActions } from './useDealActions'

const BLANK: Draft = { give: NOTHING, take: NOTHING, note: '', counterTo: null }

/** The reader's haggling with one rival at a time: the deals so far, or the form for another. */
export function DealsDialog({ topic, onClose }: { topic: DealTopic; onClose: () => void }): ReactNode {
  const { game } = useGameContext()
  const actions = useDealActions()
  const [rival, setRival] = useState(topic.rival ?? likeliestRival(game))
  const [draft, setDraft] = useState(firstDraft(game, rival, topic))
  const partners = partnersOf(game).filter((seat) => !draft || canDealWith(game, seat))
  const hasDeals = dealsWith(game, rival).length > 0

  function chooseRival(seat: number): void {
    setRival(seat)
    setDraft(draft ? { ...draft, take: NOTHING } : firstDraft(game, seat, {}))
  }

  function title(): string {
    if (!draft) return t('Deals', 'Сделки')
    return draft.counterTo ? t('A counter-offer', 'Встречное предложение') : t('A new deal', 'Новая сделка')
  }

  return (
    <Dialog title={title()} onClose={onClose}>
      {partners.length > 1 && partners.includes(rival) && !draft?.counterTo ? (
        <Select
          label={t('With', 'С кем')}
          value={rival}
          options={partners.map((seat) => [seat, game.seats[seat]?.name ?? ''])}
          onChange={chooseRival}
        />
      ) : (
        <p className="row">
          {t('With', 'С кем:')} <SeatName seat={rival} />
        </p>
      )}
      {draft ? (
        <DealForm
          rival={rival}
          draft={draft}
          onChange={setDraft}
          onSubmit={(proposal) => actions.propose(proposal, () => setDraft(null))}
          onCancel={hasDeals ? () => setDraft(null) : onClose}
        />
      ) : (
        <Conversation rival={rival} actions={actions} onDraft={(start) => setDraft({ ...BLANK, ...start })} />
      )}
      <Problem error={actions.error} />
    </Dialog>
  )
}

/** Whoever awaits an answer, else the partner in the latest deal, else someone who has something to trade. */
function likeliestRival(game: LiveGameFragment): number {
  const { deals, mySeat, tradable } = game
  const deal = deals.nodes.find(({ awaitsMe }) => awaitsMe) ?? deals.nodes[0]
  if (deal) return rivalIn(deal, mySeat)
  return tradable.find(({ seat }) => seat !== mySeat)?.seat ?? partnersOf(game)[0] ?? 0
}

/** Null if the dialog is to open on the deals so far. */
function firstDraft(game: LiveGameFragment, rival: number, { item }: DealTopic): Draft | null {
  if (!item) return dealsWith(game, rival).length > 0 ? null : BLANK
  const side = { items: [item.item], cash: 0 }
  return item.seat === game.mySeat ? { ...BLANK, give: side } : { ...BLANK, take: side }
}
