import { type ReactNode, useId } from 'react'
import { useStored } from '../api/stored'
import { t } from '../language/language'
import { theme, type ThemeName } from './theme'

export function ThemeChoice(): ReactNode {
  const chosen = useStored(theme)
  const group = useId()
  const options: [ThemeName, string][] = [
    ['system', t('Automatic', 'Авто')],
    ['light', t('Light', 'Светлая')],
    ['dark', t('Dark', 'Тёмная')],
  ]
  return (
    <div className="row" role="radiogroup" aria-labelledby={group}>
      <strong id={group}>{t('Theme', 'Тема')}</strong>
      {options.map(([option, name]) => (
        <label key={option} className="check">
          <input type="radio" name={group} checked={option === chosen} onChange={() => theme.set(option)} />
          {name}
        </label>
      ))}
    </div>
  )
}
