import { expect, it } from 'vitest'
import { StepRunner } from '../../../src/rules/engine/step-runner.js'

it('dropping a seat’s steps keeps the others, and later steps still come before what was waiting', () => {
  const agenda = { steps: [{ step: 'waiting', seat: 0 }, { step: 'waiting', seat: 1 }, { step: 'seatless' }] }
  const context = new StepRunner({}, { state: {}, agenda }, {})

  context.next({ step: 'before', seat: 0 }, { step: 'before', seat: 1 })
  context.dropSteps(0)
  context.next({ step: 'after', seat: 0 })

  expect(agenda.steps).toEqual([
    { step: 'before', seat: 1 },
    { step: 'after', seat: 0 },
    { step: 'waiting', seat: 1 },
    { step: 'seatless' },
  ])
})
