import { describe, expect, it } from 'vitest'
import { cosmos } from '../../../../src/rules/titles/cosmos/index.js'
import { does, given, rolls, timesOut } from '../../../support/scenario.js'
import { borrower, drew, landed } from './setup.js'

describe('hazards', () => {
  it.each([8, 19])('COS-24 COS-R13 the Black Hole at %i costs 500, to the bank', (cell) =>
    landed(cell).expectEvents({ from: 0, to: 'bank', amount: 500 }).expect({ cash: 2_500, turnsToMiss: 0 }),
  )

  it('COS-25 COS-R13 the Police take 250 for the bank, and hold nobody', () =>
    landed(21).expectEvents({ from: 0, to: 'bank', amount: 250 }).expect({ cash: 2_750, turnsToMiss: 0 }))

  it('COS-26 COS-R13 the police card costs 250, and does not move the token', () =>
    drew('astrologer.police').expect({ cash: 2_750, position: 10 }))

  it('COS-27 COS-28 COS-R16 Pirates take all the cash to the Amazons, and no planet', () =>
    landed(14, { owns: [1], ...borrower(2) })
      .expectEvents({ type: 'paid', from: 0, to: 'amazons', amount: 3_000 })
      .expect({ cash: 0, eliminated: false })
      .expectDeed(1, { owner: 0 }))

  it('COS-R17 the hoard starts empty, and grows from Pirates alone', () => {
    const game = landed(8, { rivals: [{ position: 13, owns: [1] }] })
    expect(game.view().hoard).toBe(0)
    expect(game.when(rolls(1)).view().hoard).toBe(3_000)
  })
})

describe('insurance', () => {
  it.each([2, 15])('COS-30 the agency at %i offers full, half or none', (cell) =>
    landed(cell)
      .expectTargets('insure', ['full', 'half'])
      .when(timesOut())
      .expect({ cash: 3_000, policy: null }),
  )

  it('COS-30 only what the player can afford is offered', () => {
    landed(2, { cash: 249 }).expectTargets('insure', ['half'])
    landed(2, { cash: 99 }).expectAsked([1, 'turn'])
  })

  it('COS-31 full insurance costs 250', () =>
    landed(2)
      .when(does('insure', { target: 'full' }))
      .expect({ cash: 2_750, policy: 'full' }))

  it('COS-32 half insurance costs 100', () =>
    landed(2)
      .when(does('insure', { target: 'half' }))
      .expect({ cash: 2_900, policy: 'half' }))

  it('COS-33 COS-R15 a policy ends on stopping at an agency', () =>
    landed(15, { policy: 'full' }).when(does('decline')).expect({ policy: null }))

  it('COS-R15 by default it survives passing one', () =>
    given(cosmos, { position: 13, policy: 'full' }).when(rolls(3)).expect({ policy: 'full' }))

  it('COS-R15 with the option, passing ends it by die or card, and sells no new one', () => {
    const setup = { policy: 'full', options: { insuranceEnds: 'passing' } }
    given(cosmos, { position: 13, ...setup })
      .when(rolls(6))
      .expect({ policy: null, cash: 2_500 })
      .expectAsked([1, 'turn'])
    drew('fortune.nearest-astrologer', { top: ['astrologer.police'], ...setup }).expect({
      policy: null,
      cash: 2_750,
    })
  })

  it('COS-34 COS-R14 full insurance pays every fine, and stays in force', () => {
    const policy = 'full'
    for (const game of [landed(8, { policy }), landed(21, { policy }), drew('astrologer.police', { policy })])
      game.expect({ cash: 3_000, policy })
  })

  it('COS-35 Pirates take nothing from the fully insured', () =>
    landed(14, { policy: 'full' }).expect({ cash: 3_000 }))

  it('COS-36 COS-R14 half insurance halves every fine', () => {
    landed(8, { policy: 'half' }).expect({ cash: 2_750, policy: 'half' })
    landed(21, { policy: 'half' }).expect({ cash: 2_875 })
    drew('astrologer.police', { policy: 'half' }).expect({ cash: 2_875 })
  })

  it('COS-37 COS-R16 Pirates take half from the half insured, rounded up', () =>
    landed(14, { policy: 'half', cash: 1_001 })
      .expectEvents({ to: 'amazons', amount: 501 })
      .expect({ cash: 500 }))

  it('COS-R14 rent, the Casino, other cards and the loan are not covered', () => {
    const policy = 'full'
    landed(11, { policy, rivals: [{ owns: [11] }] }).expect({ cash: 2_880 })
    landed(7, { policy, dice: [2] }).expect({ cash: 2_800 })
    drew('astrologer.pay-250', { policy }).expect({ cash: 2_750 })
    given(cosmos, { policy, position: 27, ...borrower(1) })
      .when(rolls(2))
      .expect({ cash: 1_800 })
  })
})
