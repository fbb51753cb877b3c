import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { expect, it } from 'vitest'

const MAX_BYTES = 200_000

const read = (file: string) => readFileSync(`dist/web/${file}`)
const chunks: Record<string, { file: string; imports?: string[]; isDynamicEntry?: boolean }> = JSON.parse(
  read('.vite/manifest.json').toString(),
)
const sources = Object.keys(chunks)
const scriptsOfPage = [
  ...read('index.html')
    .toString()
    .matchAll(/assets\/[^"]+\.js/g),
].map(([file]) => file)

const filesOf = (source: string): string[] => [
  chunks[source].file,
  ...(chunks[source].imports ?? []).flatMap(filesOf),
]

/** All the JavaScript that a browser with an empty cache is sent, if it opens these parts of the client. */
function gzippedSize(parts: string[]) {
  const files = new Set([...scriptsOfPage, 'service-worker.js', ...parts.flatMap(filesOf)])
  return [...files].reduce((sum, file) => sum + gzipSync(read(file)).length, 0)
}

const GAME = 'game/GamePage.tsx'
const pages = sources.filter((source) => source.endsWith('Page.tsx') && source !== GAME)
const titles = sources.flatMap((source) => /^titles\/([^/]+)\/index\.tsx$/.exec(source)?.[1] ?? [])

it('loads each page and each title apart', () => {
  expect(pages).toEqual(expect.arrayContaining(['account/SettingsPage.tsx', 'admin/AdminPage.tsx']))
  expect(titles.length).toBeGreaterThanOrEqual(6)
})

it.each([
  ['the first page', []],
  ...pages.map((page) => [page, [page]]),
  ...titles.map((title) => [
    `a game of ${title}`,
    [GAME, ...sources.filter((each) => each.startsWith(`titles/${title}/`))],
  ]),
] as [string, string[]][])('keeps the JavaScript of %s under 200 KB gzipped', (_name, parts) => {
  expect(gzippedSize(parts)).toBeLessThan(MAX_BYTES)
})
