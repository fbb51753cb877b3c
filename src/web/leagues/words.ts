import type { GameStatus, LeagueMemberStatus, LeagueStatus } from '../generated/graphql'
import { counted, language, t } from '../language/language'

export function progressText({
  status,
  round,
  rounds,
}: {
  status: LeagueStatus
  round: number
  rounds: number
}): string {
  return {
    OPEN: `${t('Taking members', 'Идёт набор')} · ${counted(rounds, ['round', 'rounds'], ['тур', 'тура', 'туров'])}`,
    ACTIVE: t(`Round ${round} of ${rounds}`, `Тур ${round} из ${rounds}`),
    FINISHED: t('Finished', 'Завершена'),
    CANCELLED: t('Cancelled', 'Отменена'),
  }[status]
}

export function membersText(count: number): string {
  return counted(count, ['member', 'members'], ['участник', 'участника', 'участников'])
}

export function absenceText(status: Exclude<LeagueMemberStatus, 'PLAYING'>): string {
  return {
    LEFT: t('left', 'выход'),
    REMOVED: t('removed', 'исключение'),
    REPLACED: t('replaced', 'место передано'),
  }[status]
}

export function pointsText(points: number): string {
  return points.toLocaleString(language.get(), { maximumFractionDigits: 1 })
}

export function tableStatusText(status: GameStatus): string {
  return {
    OPEN: t('waiting', 'ждёт игроков'),
    ACTIVE: t('in play', 'идёт игра'),
    FINISHED: t('finished', 'окончена'),
    ABANDONED: t('no result', 'без результата'),
  }[status]
}
