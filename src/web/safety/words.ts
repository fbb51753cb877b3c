import type { ReportKind } from '../generated/graphql'
import { t } from '../language/language'

export function reportKinds(): [ReportKind, string][] {
  return [
    ['ABUSE', t('Insults or threats', 'Оскорбления или угрозы')],
    ['SPAM', t('Spam', 'Спам')],
    ['CHEATING', t('Cheating', 'Нечестная игра')],
    ['STALLING', t('Stalling', 'Затягивание игры')],
    ['OTHER', t('Something else', 'Другое')],
  ]
}
