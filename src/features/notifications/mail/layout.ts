import type { Language } from '../../../rules/engine/text.js'
import { WORDS } from '../messages/words.js'
import { html, type Html } from './html.js'

/* The light theme of `src/web/styles/palette.css`. Mail programs drop style sheets and web fonts, so it all goes inline. */

const [PAPER, CARD, INK, FAINT] = ['#ecdfc0', '#fbf5e4', '#211c18', '#5c5244']
const [RED, BLUE, OCHRE] = ['#b92419', '#1c4a73', '#e9b133']
const DISPLAY =
  "font-family: Oswald, 'Arial Narrow', 'Roboto Condensed', sans-serif; text-transform: uppercase"

export const HEADING = `margin: 16px 0 8px; font-size: 22px; line-height: 1.15; ${DISPLAY}`
export const LINK = `color: ${BLUE}`
export const BUTTON =
  `display: inline-block; margin: 4px 6px 4px 0; padding: 10px 14px; border: 2px solid ${INK}; font: inherit; ` +
  `font-weight: 700; box-shadow: 2px 2px 0 ${INK}; background: ${RED}; color: ${CARD}; text-decoration: none; cursor: pointer`

const BODY = `margin: 0; background: ${PAPER}; color: ${INK}; font: 16px/1.4 'PT Sans', system-ui, sans-serif; overflow-wrap: break-word`
const MASTHEAD = `border-bottom: 4px solid ${OCHRE}; background: ${INK}`
const WORDMARK = `display: inline-block; padding: 6px 20px 6px 16px; background: ${RED}; color: ${CARD}; font-size: 22px; font-weight: 600; letter-spacing: 1px; text-decoration: none; ${DISPLAY}`
const PANEL = `padding: 0 14px; border: 2px solid ${INK}; background: ${CARD}`

export interface Link {
  readonly label: string
  readonly url: string
}

/** Whose page or mail it is, and for whom. */
export interface Frame {
  readonly site: string
  readonly language: Language
}

export function siteLinks({ site, language }: Frame): Link[] {
  return [
    { label: WORDS[language].myGames, url: `${site}/` },
    { label: WORDS[language].settings, url: `${site}/settings/notifications` },
  ]
}

/** A whole document, between the site's masthead and links back to the site. */
export function page(frame: Frame, title: string, body: Html, footer = siteLinks(frame)): string {
  const { site, language } = frame
  const links = footer.map(
    ({ label, url }) =>
      html`<a href="${url}" style="display: inline-block; padding: 8px 14px 8px 0; ${LINK}">${label}</a> `,
  )
  return html`<!doctype html>
    <html lang="${language}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
      </head>
      <body style="${BODY}">
        <div style="${MASTHEAD}"><a href="${site}/" style="${WORDMARK}">${WORDS[language].siteName}</a></div>
        <div style="max-width: 38em; margin: 0 auto; padding: 16px 10px">
          <div style="${PANEL}">${body}</div>
          <p>${links}</p>
        </div>
      </body>
    </html>`.markup
}

export function listOf(lines: readonly string[] = []): Html {
  return lines.length === 0
    ? html``
    : html`<ul style="color: ${FAINT}">
        ${lines.map((line) => html`<li>${line}</li>`)}
      </ul>`
}
