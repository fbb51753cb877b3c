import { expect, it } from 'vitest'
import { surfaceBreaks, surfaceOf } from '../../scripts/compatibility/surface.js'

const ENTRY = `export type { Game, Setup } from './types.js'
/** Starts. */
export declare function startGame(title: string, setup?: Setup): Game;`
const TYPES = `export interface Game { readonly over: boolean; readonly note?: string }
export interface Setup { readonly seats?: number }`

function breaksAfter(from: string, to: string) {
  const surface = (edit: (text: string) => string) =>
    surfaceOf('index.d.ts', new Map(Object.entries({ 'index.d.ts': edit(ENTRY), 'types.d.ts': edit(TYPES) })))
  expect(ENTRY + TYPES).toContain(from)
  return surfaceBreaks(
    surface(String),
    surface((text) => text.replace(from, to)),
  )
}

it.each([
  ['a renamed function', 'startGame', 'newGame', 'export startGame'],
  ['a type that is no longer exported', 'Game, Setup', 'Game', 'export Setup'],
  ['a parameter that is now required', 'setup?', 'setup', 'function startGame'],
  ['a field of another type', 'over: boolean', 'over: number', 'Game.over'],
  ['an optional field that is gone', 'readonly note?: string', '', 'Game.note'],
  ['a new required input', 'seats?: number', 'seats?: number; seed: string', 'newly required: Setup.seed'],
])('makler/engine is broken by %s', (_, from, to, named) => {
  expect(breaksAfter(from, to).join('\n')).toContain(named)
})

it.each([
  ['a new field of a result', 'over: boolean', 'over: boolean; seq: number'],
  ['a new optional input', 'seats?: number', 'seats?: number; seed?: string'],
  ['a new function', '/** Starts. */', 'export declare function stop(): void;'],
  ['another comment', 'Starts.', 'Begins.'],
])('makler/engine is not broken by %s', (_, from, to) => {
  expect(breaksAfter(from, to)).toEqual([])
})
