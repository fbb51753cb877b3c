import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'

const filesIn = (folder: string, ending: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name))
const matchesIn = (files: string[], pattern: RegExp) => [
  ...new Set(files.flatMap((file) => readFileSync(file, 'utf8').match(pattern) ?? [])),
]

it('docs/cases.md explains exactly the cases that tests cite', () => {
  const cited = matchesIn(filesIn('test', '.test.ts'), /\bC\d+\b/g)
  expect(matchesIn(['docs/cases.md'], /(?<=^\| )C\d+/gm).sort()).toEqual(cited.sort())
})

it('every file or folder that the manual names is there', () => {
  const named = matchesIn(
    ['README.md', ...filesIn('docs', '.md')],
    /(?<=`)(src|test|bench|scripts)\/[\w./-]+(?=`)/g,
  )
  expect(named.length).toBeGreaterThan(20)
  expect(named.filter((path) => !existsSync(path))).toEqual([])
})
