import type { ReactNode } from 'react'
import { graphql } from '../generated'
import type { BotLevel, CircleKind, PaceFragment } from '../generated/graphql'
import { duration } from '../language/format'
import { counted, t } from '../language/language'

graphql(`
  fragment Pace on Clock {
    decisionSeconds
    bank {
      initialSeconds
      incrementSeconds
    }
  }
`)

export interface Length {
  circle: CircleKind
  circles: number | null
}

export function lengthText({ circle, circles }: Length): string {
  if (circles === null) return t('no limit on length', 'без ограничения длины')
  return circle === 'LAP'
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
}

function paceText({ decisionSeconds, bank }: PaceFragment): string {
  if (!bank) return `${duration(decisionSeconds ?? 0)} ${t('for a decision', 'на решение')}`
  const [initial, increment] = [duration(bank.initialSeconds), duration(bank.incrementSeconds)]
  return t(`a bank of ${initial}, plus ${increment} a turn`, `запас ${initial} и ещё ${increment} за ход`)
}

interface Props {
  game: {
    name: string | null
    title: { name: string }
    figureCount: number
    rated?: boolean
    seatCount: number
    bots: number
    botLevel: BotLevel
    options: Length & { fixedOrder?: boolean | null }
    clock: PaceFragment
  }
}

/** A game's size, length and clock in one line. It begins with the title if the game goes by another name. */
export function Terms({ game }: Props): ReactNode {
  const { name, title, seatCount, bots, options, clock, figureCount, rated } = game
  const terms = [
    name !== null && title.name,
    counted(seatCount, ['seat', 'seats'], ['место', 'места', 'мест']),
    bots > 0 &&
      (game.botLevel === 'EXPERT'
        ? counted(bots, ['expert bot', 'expert bots'], ['бот-эксперт', 'бота-эксперта', 'ботов-экспертов'])
        : counted(bots, ['bot', 'bots'], ['бот', 'бота', 'ботов'])),
    lengthText(options),
    paceText(clock),
    options.fixedOrder && t('fixed order of play', 'порядок ходов задан'),
    figureCount > 0 && t('house rules, unrated', 'свои правила, без рейтинга'),
    figureCount === 0 &&
      rated !== undefined &&
      (rated ? t('rated', 'на рейтинг') : t('unrated', 'без рейтинга')),
  ]
  return <p className="faint">{terms.filter(Boolean).join(' · ')}</p>
}
