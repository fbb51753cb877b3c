import { readdirSync, readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { titles } from '../../src/rules/titles/index.js'

const FOLDER = 'src/web/titles'

// The client finds these files by name, so the compiler cannot notice a missing one.
it.each(titles.map(({ id }) => id))('%s has its modules in the client, and is in its list', (id) => {
  const files = readdirSync(`${FOLDER}/${id}`)
  expect(files).toEqual(expect.arrayContaining(['index.tsx', 'cover.tsx', 'variants.ts']))
  const [, fragment] = /fragment (\w+) on \w+State\b/.exec(readFileSync(`${FOLDER}/${id}/index.tsx`, 'utf8'))
  expect(readFileSync(`${FOLDER}/list.ts`, 'utf8')).toContain(`...${fragment}\n`)
})
