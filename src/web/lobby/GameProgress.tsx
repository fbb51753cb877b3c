import type { ReactNode } from 'react'
import type { GameCardFragment } from '../generated/graphql'
import { counted, t } from '../language/language'
import { TimeLeft } from '../ui/TimeLeft'

/** How far a game has got, and whether it awaits the reader's move or their answer to a deal. */
export function GameProgress({ game }: { game: GameCardFragment }): ReactNode {
  const hasDeal = game.deals.nodes.some(({ awaitsMe }) => awaitsMe)
  return (
    <>
      {game.awaitsMe ? <MyMove game={game} /> : <span className="stamp">{stageOf(game)}</span>}
      {hasDeal && <span className="stamp red">{t('A deal for you', 'Вам предлагают сделку')}</span>}
    </>
  )
}

function MyMove({ game }: { game: GameCardFragment }): ReactNode {
  return (
    <>
      <span className="stamp red">{t('Your move', 'Ваш ход')}</span>
      {game.pausedUntil && <span className="stamp">{stageOf(game)}</span>}
      {game.myDeadline && !game.pausedUntil && (
        <b>
          {t('Time left', 'Осталось')}: <TimeLeft until={game.myDeadline} />
        </b>
      )}
    </>
  )
}

function stageOf({
  status,
  seats,
  seatCount,
  bots,
  mySeat,
  pausedUntil,
  circle,
  options,
}: GameCardFragment): string {
  switch (status) {
    case 'OPEN':
      return counted(
        seatCount - bots - seats.length,
        ['free seat', 'free seats'],
        ['свободное место', 'свободных места', 'свободных мест'],
      )
    case 'ACTIVE':
      if (pausedUntil) return t('Paused', 'Пауза')
      return `${options.circle === 'LAP' ? t('Lap', 'Круг') : t('Round', 'Раунд')} ${circle}`
    case 'FINISHED': {
      const place = mySeat !== null && seats[mySeat]?.place
      return place
        ? t(`Place ${place} of ${seatCount}`, `${place}-е место из ${seatCount}`)
        : t('Finished', 'Окончена')
    }
    case 'ABANDONED':
      return t('Called off', 'Отменена')
  }
}
