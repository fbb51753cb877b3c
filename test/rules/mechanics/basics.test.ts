import { describe, expect, it } from 'vitest'
import { askUnlessForced, declineChoice } from '../../../src/rules/mechanics/asking.js'
import { inCompleteGroup, rentDoubledByGroup } from '../../../src/rules/mechanics/deeds/deeds.js'
import { advance, ring } from '../../../src/rules/mechanics/track.js'

function tableWith(state = {}) {
  const events = []
  return { state, events, emit: ({ type }, fields) => events.push({ type, ...fields }), next() {} }
}

describe('a complete group', () => {
  const state = { deeds: [{ owner: 0, mortgaged: false, level: 0 }] }
  const plot = { index: 0, siblings: [0], rents: [10] }

  it('may be a single plot', () => {
    expect(rentDoubledByGroup(state, { ...plot, group: 'A' })).toBe(20)
  })

  it('is never made by a plot that has no group', () => {
    expect(inCompleteGroup(state, plot)).toBe(false)
    expect(rentDoubledByGroup(state, plot)).toBe(10)
  })
})

it('a track is told that a move stops only on its last step, even if it has passed that cell before', () => {
  const entered = []
  const track = { ...ring(3), entering: (_table, _seat, cell, stops) => entered.push([cell, stops]) }
  advance(tableWith({ players: [{ position: 0 }] }), track, 0, 4)
  expect(entered).toEqual([
    [1, false],
    [2, false],
    [0, false],
    [1, true],
  ])
})

describe('declining', () => {
  it('is recorded', () => {
    const context = tableWith()
    declineChoice(1, 7).perform(context, { kind: 'decline' })
    expect(context.events).toEqual([{ type: 'serviceDeclined', seat: 1, cell: 7 }])
  })

  it('is neither asked about nor recorded when nothing is on offer', () => {
    const context = tableWith()
    const step = askUnlessForced(() => ({ actions: [declineChoice(1, 7)] }))
    expect(step.ask(context.state, {})).toEqual([])
    step.otherwise(context, {})
    expect(context.events).toEqual([])
  })
})
