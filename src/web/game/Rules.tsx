import type { ReactNode } from 'react'
import type { PrintFragment } from '../generated/graphql'
import { duration } from '../language/format'
import { counted, t } from '../language/language'

export function Rules({ print }: { print: PrintFragment }): ReactNode {
  return (
    <>
      <Terms print={print} />
      {print.title.rules.split('\n\n').map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      <h3>{t('The cards', 'Карточки')}</h3>
      <div>
        {print.decks.map(({ id, name, cards }) => (
          <details key={id}>
            <summary>{name}</summary>
            <ul>
              {cards.map((card) => (
                <li key={card.id}>
                  {card.text} {card.count > 1 && <small>× {card.count}</small>}
                </li>
              ))}
            </ul>
          </details>
        ))}
      </div>
    </>
  )
}

export function Terms({ print: { options, clock } }: { print: PrintFragment }): ReactNode {
  return (
    <p className="notice">
      {lengthOf(options)} {timeOf(clock)}
    </p>
  )
}

function lengthOf({ circle, circles }: PrintFragment['options']): string {
  if (circles === null) return t('The game has no set length.', 'Длина игры не ограничена.')
  const length =
    circle === 'LAP'
      ? counted(
          circles,
          ['lap of the board', 'laps of the board'],
          ['круг по полю', 'круга по полю', 'кругов по полю'],
        )
      : counted(
          circles,
          ['round of turns', 'rounds of turns'],
          ['раунд ходов', 'раунда ходов', 'раундов ходов'],
        )
  return t(`The richest wins after ${length}.`, `Через ${length} побеждает самый богатый.`)
}

function timeOf({ decisionSeconds, bank }: PrintFragment['clock']): string {
  if (!bank)
    return `${t('Time for each decision:', 'Время на каждое решение:')} ${duration(decisionSeconds ?? 0)}.`
  const [initial, increment] = [duration(bank.initialSeconds), duration(bank.incrementSeconds)]
  return t(
    `Each player has ${initial}, and gains ${increment} a turn.`,
    `У каждого ${initial} и ещё по ${increment} за ход.`,
  )
}
