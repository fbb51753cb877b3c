import { expect, it } from 'vitest'
import { StepRunner } from '../../../src/rules/engine/step-runner.js'

it('dropping a seat’s steps keeps the others, and later steps still come before what was waiting', () => {
  const agenda = { steps: [{ step: 'waiting', seat: 0 }, { step: 'waiting', seat: 1 }, { step: 'seatless' }] }
  const table = new StepRunner({}, { state: {}, agenda }, {})

  table.next({ step: 'before', seat: 0 }, { step: 'before', seat: 1 })
  table.dropSteps(0)
  table.next({ step: 'after', seat: 0 })

  expect(agenda.steps).toEqual([
    { step: 'before', seat: 1 },
    { step: 'after', seat: 0 },
    { step: 'waiting', seat: 1 },
    { step: 'seatless' },
  ])
})
