import { type ReactNode, useState } from 'react'
import { useGameContext } from '../../game/context'
import { graphql } from '../../generated'
import type { RacerFragment } from '../../generated/graphql'
import { money } from '../../language/format'
import { t } from '../../language/language'
import { Select } from '../../ui/fields'
import { Panel } from '../../ui/Panel'
import { dollars, Figures } from '../common'
import { Possessions } from './Possessions'
import { expenseNames, incomeNames, needNames } from './words'

graphql(`
  fragment Racer on RatRacePlayer {
    seat
    profession
    ring
    employed
    fired
    married
    children
    debt
    cashflow
    deputies
    okDeputies
    turnsToMiss
    whims
    income {
      salary
      smallBusiness
      mediumBusiness
      largeBusiness
      corruptBusiness
      total
    }
    expenses {
      rent
      food
      clothes
      fares
      phone
      children
      credits
      car
      flat
      cottage
      yacht
      plane
      total
    }
    assets {
      number
      kind
      cost
      income
      area
    }
    credits {
      asset
      owed
      paymentsLeft
    }
    holdings: shares {
      company
      count
      cost
    }
    lacksToMoveUp {
      need
      sum
    }
    lacksToWin {
      need
      sum
    }
  }
`)

export function BalanceSheet({ racers }: { racers: RacerFragment[] }): ReactNode {
  const { game, seats } = useGameContext()
  const [seat, setSeat] = useState(game.mySeat ?? 0)
  const racer = racers[seat]
  return (
    <Panel title={t('Balance sheet', 'Баланс')} colour="blue">
      <Select
        label={t('Whose', 'Чей')}
        value={seat}
        onChange={setSeat}
        options={seats.map(({ index, name }) => [index, name])}
      />
      {racer?.profession ? (
        <Sheet racer={racer} profession={racer.profession} />
      ) : (
        <p className="faint">{t('No profession, and so no balance.', 'Нет профессии — нет и баланса.')}</p>
      )}
    </Panel>
  )
}

function Sheet({ racer, profession }: { racer: RacerFragment; profession: string }): ReactNode {
  const { cardText } = useGameContext()
  const { children, deputies, okDeputies } = racer
  const isPoor = racer.ring === 'INNER'
  const lacks = isPoor ? racer.lacksToMoveUp : racer.lacksToWin
  const facts = [
    !racer.employed && t('no job', 'без работы'),
    racer.fired && t('next salary lost', 'без следующей зарплаты'),
    racer.married && t('married', 'в браке'),
    children > 0 && `${t('children', 'детей')}: ${children}`,
    deputies > 0 && `${t('deputies', 'депутатов')}: ${deputies}`,
    deputies > 0 && okDeputies !== null && `${t('of them loyal', 'из них своих')}: ${okDeputies}`,
  ].filter((fact) => fact !== false)

  return (
    <>
      <p>
        {cardText(profession)}{' '}
        {facts.map((fact) => (
          <span key={fact} className="stamp">
            {fact}
          </span>
        ))}
      </p>
      <Figures
        figures={[
          [t('Cashflow a month', 'Поток в месяц'), dollars(racer.cashflow)],
          [t('Debt', 'Долг'), dollars(racer.debt)],
        ]}
      />
      <div className="columns tight">
        <Account title={t('Income', 'Доходы')} names={incomeNames()} sums={racer.income} />
        <Account title={t('Expenses', 'Расходы')} names={expenseNames()} sums={racer.expenses} />
      </div>
      <Possessions racer={racer} />
      {lacks.length > 0 && (
        <p className="notice">
          <strong>{isPoor ? t('To move up:', 'До Мира богатых:') : t('To win:', 'До победы:')}</strong>{' '}
          {lacks.map(({ need, sum }) => needNames()[need] + (sum ? ` (${dollars(sum)})` : '')).join(', ')}.
        </p>
      )}
    </>
  )
}

interface AccountProps<Line extends string> {
  title: string
  names: Record<Line, string>
  sums: Record<NoInfer<Line> | 'total', number>
}

function Account<Line extends string>({ title, names, sums }: AccountProps<Line>): ReactNode {
  const lines = (Object.keys(names) as Line[]).filter((line) => sums[line] !== 0)
  return (
    <table className="ledger">
      <thead>
        <tr>
          <th>{title}</th>
          <th className="number">{money(sums.total)}</th>
        </tr>
      </thead>
      <tbody>
        {lines.map((line) => (
          <tr key={line}>
            <th scope="row">{names[line]}</th>
            <td className="number">{money(sums[line])}</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}
