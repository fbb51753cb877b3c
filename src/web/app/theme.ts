import { stored } from '../api/stored'

export type ThemeName = 'system' | 'light' | 'dark'

export const theme = stored<ThemeName>('theme', 'system')

// `apply-theme.js` listens. It cannot import this module, since it runs before any.
theme.subscribe(() => dispatchEvent(new CustomEvent('makler:theme', { detail: theme.get() })))
