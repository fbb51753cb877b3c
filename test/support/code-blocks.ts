import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

/** The code blocks of a page that follow a line such as `<!-- test: my-bot.mjs -->`, by that name. */
export function codeBlocks(page: string): Record<string, string> {
  const marked = /^<!-- test: (\S+) -->\n+(?:<!-- prettier-ignore -->\n)?```\w*\n([\s\S]*?)^```$/gm
  return Object.fromEntries(
    [...readFileSync(page, 'utf8').matchAll(marked)].map(([, name, code]) => [name, code]),
  )
}

/** Saves each marked block of a page in a folder, as a file of its name. */
export function saveCodeBlocks(page: string, folder: string): void {
  for (const [name, code] of Object.entries(codeBlocks(page))) writeFileSync(join(folder, name), code)
}
