import type { ReactNode } from 'react'
import type { BusinessmanSectorMark, BusinessmanStateFieldsFragment } from '../../generated/graphql'
import { signed } from '../../language/format'
import { t } from '../../language/language'

export function Roulette({
  state: { wheel, roulette },
}: {
  state: BusinessmanStateFieldsFragment
}): ReactNode {
  const marks: Record<BusinessmanSectorMark, string> = {
    ENTRY: t('entry', 'вход'),
    EXIT: t('exit', 'выход'),
    ARROW: t('the end', 'конец'),
    PLAIN: '',
  }
  return (
    <details open={roulette !== null}>
      <summary>
        {t('The roulette wheel', 'Колесо рулетки')}
        {roulette && t(`, spins left: ${roulette.spinsLeft}`, `, осталось бросков: ${roulette.spinsLeft}`)}
      </summary>
      <ol className="plain wheel">
        {wheel.map(({ amount, mark }, sector) => (
          <li key={sector} aria-current={sector === roulette?.sector}>
            <span className="figure">{signed(amount)}</span>
            <small>{marks[mark]}</small>
          </li>
        ))}
      </ol>
    </details>
  )
}
