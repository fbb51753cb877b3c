import { type ReactNode, useEffect, useRef } from 'react'
import { language, t } from '../../language/language'
import { useGameContext } from '../context'
import type { CellLimits } from './cellOrder'

interface Props {
  limits: CellLimits & { buildUpTo?: unknown[] }
  onStart: (isForOneCell: boolean) => void
}

/** An order on a deed needs the preset `LIMITS`, which would also buy every other cell unless it is told not to. */
export function StartOrders({ limits: { pricePercent, buildUpTo = [] }, onStart }: Props): ReactNode {
  const { theme } = useGameContext()
  const notice = useRef<HTMLDivElement>(null)
  useEffect(() => {
    notice.current?.scrollIntoView({ block: 'nearest' })
  }, [])
  const chores = new Intl.ListFormat(language.get()).format(
    [
      t('roll', 'бросать кубики'),
      !theme.lacksQueue && t('redeem mortgages', 'выкупать залоги'),
      buildUpTo.length > 0 && t('build as you ordered', 'строить, как вы задали'),
    ].filter((chore) => chore !== false),
  )

  const choice = (name: string, meaning: string, isForOneCell: boolean): ReactNode => (
    <button className="button order-option" onClick={() => onStart(isForOneCell)}>
      {name} <small>{meaning}</small>
    </button>
  )

  return (
    <div ref={notice} className="notice stack">
      <p role="status">
        {t(
          `Not saved yet: this needs orders that may buy. They will also ${chores}.`,
          `Пока не сохранено: нужны поручения с правом покупать. Они будут ещё и ${chores}.`,
        )}
      </p>
      {choice(
        t('Only for this cell', 'Только для этой клетки'),
        t('Ask me about all else.', 'Об остальном спрашивать меня.'),
        true,
      )}
      {choice(
        t('For other cells too', 'И для других клеток'),
        t(
          `Pay up to ${pricePercent}% of the price, and settle debts and routine questions.`,
          `Платить до ${pricePercent}% цены, гасить долги и решать рутинные вопросы.`,
        ),
        false,
      )}
    </div>
  )
}
