import { type Money, playerAt, type Seat } from '../../engine/state.js'
import type { Handlers, RuleContext } from '../../engine/rule-context.js'
import { declineChoice } from '../../mechanics/asking.js'
import { BANK, cashOf, halfDown, pay } from '../../mechanics/money.js'
import { positionOf } from '../../mechanics/track.js'
import { coverApplied, coverBegan, coverEnded } from './events.js'
import {
  type CosmosChoice,
  type CosmosContext,
  type CosmosState,
  type CosmosStep,
  editionOf,
  type InsuranceStep,
  type Policy,
  policyField,
} from './state.js'

export function endPolicy(context: RuleContext<CosmosState>, seat: Seat): void {
  if (playerAt(context.state, seat).policy) context.emit(coverEnded, { seat })
}

/** Sets a player's policy against a loss, and returns the part that they bear themselves. */
export function claimOnPolicy(context: CosmosContext, seat: Seat, loss: Money): Money {
  const { policy } = playerAt(context.state, seat)
  if (!policy) return loss
  const saved = policy === 'full' ? loss : halfDown(loss)
  if (saved > 0) context.emit(coverApplied, { seat, saved })
  return loss - saved
}

function insuring(seat: Seat, policy: Policy, premium: Money): CosmosChoice {
  return {
    kind: 'insure',
    target: policy,
    cashDelta: 0 - premium,
    label: (say) => ({
      ru: `Купить полис: ${say.term(`policy.${policy}`)} за ${say.money(premium)}`,
      en: `Buy ${say.term(`policy.${policy}`)} for ${say.money(premium)}`,
    }),
    perform(context) {
      pay(context, seat, BANK, premium, 'insurance')
      context.emit(coverBegan, { seat, policy })
    },
  }
}

export const insuranceSteps: Handlers<CosmosState, CosmosStep, InsuranceStep> = {
  insurance: {
    ask(state, { seat }) {
      const { premiums } = editionOf(state)
      const affordable = policyField.options.filter((policy) => premiums[policy] <= cashOf(state, seat))
      if (affordable.length === 0) return []
      return [
        {
          seat,
          kind: 'insurance',
          cell: positionOf(state, seat),
          prompt: () => ({
            ru: 'Застраховаться от штрафов и пиратов до следующего агентства?',
            en: 'Insure against fines and Pirates until the next agency?',
          }),
          actions: [
            ...affordable.map((policy) => insuring(seat, policy, premiums[policy])),
            declineChoice(seat, positionOf(state, seat), { ru: 'Лететь без страховки', en: 'Fly uninsured' }),
          ],
        },
      ]
    },
  },

  freePolicy: (context, { seat }) => context.emit(coverBegan, { seat, policy: 'full' }),
}
