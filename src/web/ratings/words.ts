import { t } from '../language/language'

export const provisionalNote = (): string =>
  t(
    'A rating is provisional until five games against at least three different people.',
    'Рейтинг предварительный, пока не сыграно пять партий хотя бы с тремя разными соперниками.',
  )
