/* The browser's tab: its title and its icon, each with the number of games that wait. */

/** The policy allows no `data:` images, so there is a file for each number: `1.svg` to `9.svg`, and `more.svg`. */
const COUNTED_ICONS = import.meta.glob<string>('./icons/*.svg', { eager: true, import: 'default' })
const icon = document.querySelector<HTMLLinkElement>('link[rel="icon"]')
const plainIcon = icon?.href ?? ''

let title = document.title
let count = 0

export function showTitle(text: string): void {
  title = text
  document.title = count > 0 ? `(${count}) ${title}` : title
}

export function showCount(games: number): void {
  count = games
  showTitle(title)
  if (icon) icon.href = COUNTED_ICONS[`./icons/${games > 9 ? 'more' : games}.svg`] ?? plainIcon
  // A browser may refuse the badge of an app that is not installed.
  if ('setAppBadge' in navigator) navigator.setAppBadge(games).catch(() => undefined)
}
