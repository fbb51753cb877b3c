import type { RenderedText } from '../messages/message.js'

type Escape = (text: string) => string

/** Fits notifications within a chat app's limit. Each keeps its link, and loses its recap and then its details, from the end. */
export function chatText(texts: readonly RenderedText[], limit: number, escape: Escape): string {
  const share = Math.floor(limit / texts.length) - '\n\n'.length
  return texts.map((rendered) => fit(rendered, share, escape)).join('\n\n')
}

function fit(
  { subject, recap = [], lines, details = [], warnings = [], link }: RenderedText,
  limit: number,
  escape: Escape,
): string {
  const ending = link ? `\n${link.url}` : ''
  const room = limit - ending.length
  const keeping = (count: number): string =>
    [
      subject,
      ...recap.slice(0, Math.max(0, count - details.length)),
      ...lines,
      ...details.slice(0, count),
      ...warnings,
    ].join('\n')
  let count = details.length + recap.length
  while (count > 0 && escape(keeping(count)).length > room) count--
  return clip(keeping(count), room, escape) + ending
}

/** Cuts between characters, so never inside an escape or a surrogate pair. */
export function clip(text: string, room: number, escape: Escape = (plain) => plain): string {
  if (escape(text).length <= room) return escape(text)
  let kept = ''
  for (const character of text) {
    if (kept.length + escape(character).length >= room) break
    kept += escape(character)
  }
  return `${kept}…`
}
