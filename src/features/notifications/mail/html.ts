/** Markup that is safe to send. Only `html` makes it. */
class Html {
  constructor(readonly markup: string) {}
}

export type { Html }
type Part = Html | string | number | false | null | undefined | readonly Part[]

/** A template in which every value is text, unless it is itself made by this tag. */
export function html(markup: TemplateStringsArray, ...values: Part[]): Html {
  return new Html(String.raw({ raw: markup }, ...values.map(render)))
}

function render(part: Part): string {
  if (part instanceof Html) return part.markup
  if (part === false || part === null || part === undefined) return ''
  if (typeof part === 'object') return part.map(render).join('')
  return String(part).replace(/[&<>"']/g, (sign) => ENTITIES[sign] ?? '')
}

const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
}

/** A whole document. Mail programs drop style sheets, so the little style that there is goes inline. */
export function page(language: string, title: string, body: Html): string {
  return html`<!doctype html>
    <html lang="${language}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
      </head>
      <body style="font: 16px/1.5 system-ui, sans-serif; max-width: 36em; margin: 1em auto; padding: 0 1em">
        ${body}
      </body>
    </html>`.markup
}

export function listOf(lines: readonly string[] = []): Html {
  return lines.length === 0
    ? html``
    : html`<ul style="color: #555">
        ${lines.map((line) => html`<li>${line}</li>`)}
      </ul>`
}

export const BUTTON =
  'display: inline-block; margin: 4px 4px 4px 0; padding: 8px 14px; border: 0; border-radius: 6px; font: inherit; ' +
  'background: #1f4e79; color: #fff; text-decoration: none; cursor: pointer'
