import { Handshake } from 'lucide-react'
import type { ReactNode } from 'react'
import type { DealFragment, DealStatus } from '../../generated/graphql'
import { t } from '../../language/language'
import { useGameContext } from '../context'
import { rivalIn } from './deals'
import { useDealNews } from './useDealNews'

/** Says at the top of the page that a deal awaits the reader, or how one of theirs has ended. */
export function DealNotice(): ReactNode {
  const { game, openDeals } = useGameContext()
  const [deal, ...more] = useDealNews(game)
  if (!deal) return null
  const rival = rivalIn(deal, game.mySeat)
  return (
    <div className={deal.awaitsMe ? 'notice banner red' : 'notice banner'} role="status">
      <Handshake size={20} />
      <span>
        {headline(deal, game.seats[rival]?.name ?? '')}{' '}
        {more.length > 0 && <small>{t(`and ${more.length} more`, `и ещё ${more.length}`)}</small>}
      </span>
      <button className="button small" aria-haspopup="dialog" onClick={() => openDeals({ rival })}>
        {t('Open', 'Открыть')}
      </button>
    </div>
  )
}

function headline({ status, counterTo }: DealFragment, name: string): string {
  const countered = t(`${name} makes a counter-offer`, `${name} делает встречное предложение`)
  const headlines: Record<DealStatus, string> = {
    OPEN: counterTo ? countered : t(`${name} offers you a deal`, `${name} предлагает сделку`),
    COUNTERED: countered,
    AGREED: t(`Your deal with ${name} is agreed`, `${name}: сделка заключена`),
    DONE: t(`Your deal with ${name} is done`, `${name}: сделка исполнена`),
    REFUSED: t(`Your deal with ${name} was refused`, `${name}: сделка отклонена`),
    WITHDRAWN: t(`Your deal with ${name} was withdrawn`, `${name}: сделка отозвана`),
    LAPSED: t(`Your deal with ${name} has lapsed`, `${name}: сделка не состоялась`),
  }
  return headlines[status]
}
