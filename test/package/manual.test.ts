import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, it } from 'vitest'

const filesIn = (folder: string, ending: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name))
const matchesIn = (files: string[], pattern: RegExp) => [
  ...new Set(files.flatMap((file) => readFileSync(file, 'utf8').match(pattern) ?? [])),
]

const PAGES = ['README.md', ...filesIn('docs', '.md')]
const proseOf = (page: string) => readFileSync(page, 'utf8').replace(/```.*?```/gs, '')
const anchorsOf = (page: string) =>
  (proseOf(page).match(/(?<=^#+ ).+/gm) ?? []).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  )
const linksOf = (page: string) =>
  [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(([, path, anchor]) => ({
    page,
    target: path ? join(dirname(page), path) : page,
    anchor,
  }))

it('every link of the manual leads to a file, and to a heading if it names one', () => {
  const links = PAGES.flatMap(linksOf)
  expect(links.length).toBeGreaterThan(200)
  expect(
    links.filter(
      ({ target, anchor }) => !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor)),
    ),
  ).toEqual([])
})

it('the README links to every page', () => {
  const linked = linksOf('README.md').map(({ target }) => target)
  expect(filesIn('docs', '.md').filter((page) => !linked.includes(page))).toEqual([])
})

it('docs/cases.md explains exactly the cases that tests cite', () => {
  const cited = matchesIn(filesIn('test', '.test.ts'), /\bC\d+\b/g)
  expect(matchesIn(['docs/cases.md'], /(?<=^\| )C\d+/gm).sort()).toEqual(cited.sort())
})

it('every file or folder that the manual names is there', () => {
  const named = matchesIn(PAGES, /(?<=`)(src|test|bench|scripts)\/[\w./-]+(?=`)/g)
  expect(named.length).toBeGreaterThan(20)
  expect(named.filter((path) => !existsSync(path))).toEqual([])
})
