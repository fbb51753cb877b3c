import { t } from '../../language/language'

export const colourNames = (): Record<string, string> => ({
  yellow: t('Yellow', 'Жёлтые'),
  red: t('Red', 'Красные'),
  turquoise: t('Turquoise', 'Бирюзовые'),
  white: t('White', 'Белые'),
})

/** For the heads of narrow columns. */
export const shortNames = (): Record<string, string> => ({
  yellow: t('Yellow', 'Жёлт.'),
  red: t('Red', 'Красн.'),
  turquoise: t('Turq.', 'Бирюз.'),
  white: t('White', 'Бел.'),
})
