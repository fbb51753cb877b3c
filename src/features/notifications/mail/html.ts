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
