import type { ReactNode } from 'react'
import { useGameContext } from '../../game/context'
import type { RacerFragment } from '../../generated/graphql'
import { money } from '../../language/format'
import { counted, t } from '../../language/language'
import { dollars } from '../common'
import { assetNames, ticker } from './words'

export function Possessions({
  racer: { assets, credits, holdings, whims },
}: {
  racer: RacerFragment
}): ReactNode {
  const { staticData } = useGameContext()

  function details({ number, income, area }: RacerFragment['assets'][number]): string {
    const credit = credits.find(({ asset }) => asset === number)
    if (credit) {
      const left = counted(credit.paymentsLeft, ['payment', 'payments'], ['платёж', 'платежа', 'платежей'])
      return `${t('owes', 'долг')} ${dollars(credit.owed)}, ${left}`
    }
    if (area) return counted(area, ['sotka', 'sotkas'], ['сотка', 'сотки', 'соток'])
    return income ? `+${dollars(income)} ${t('a month', 'в месяц')}` : ''
  }

  const lines = [
    ...assets.map((asset) => ({ name: assetNames()[asset.kind], note: details(asset), cost: asset.cost })),
    ...holdings.map(({ company, count, cost }) => ({
      name: ticker(company),
      note: counted(count, ['share', 'shares'], ['акция', 'акции', 'акций']),
      cost,
    })),
    ...staticData.board
      .filter(({ index }) => whims.includes(index))
      .map(({ name, price }) => ({ name, note: t('a whim', 'причуда'), cost: price ?? 0 })),
  ]
  if (lines.length === 0) return null

  return (
    <table className="ledger">
      <thead>
        <tr>
          <th>{t('Property', 'Имущество')}</th>
          <th className="number">{t('Cost', 'Цена')}</th>
        </tr>
      </thead>
      <tbody>
        {lines.map(({ name, note, cost }, place) => (
          <tr key={place}>
            <th scope="row">
              {name} <small>{note}</small>
            </th>
            <td className="number">{money(cost)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}
