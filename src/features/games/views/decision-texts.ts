import type { LegalAction, Tradable } from '../../../rules/engine/action.js'
import type { Explanation, WordedDetail } from '../../../rules/engine/explanation.js'
import type { Localiser } from './context.js'

/*
 * The parts of a decision that are worded only if they are asked for. These are classes because an object literal
 * with getters costs as much to make as the wording does. `toJSON` is for webhooks.
 */

export class DecisionTexts {
  readonly #explained: () => Explanation

  constructor(explained: () => Explanation) {
    this.#explained = explained
  }

  get prompt(): string {
    return this.#explained().prompt
  }

  get details(): WordedDetail[] {
    return this.#explained().details
  }

  toJSON(): object {
    return Object.assign({ prompt: this.prompt, details: this.details }, this)
  }
}

export class ActionTexts {
  readonly #localiser: Localiser
  readonly #action: LegalAction
  readonly #explained: () => Explanation

  constructor(localiser: Localiser, action: LegalAction, explained: () => Explanation) {
    this.#localiser = localiser
    this.#action = action
    this.#explained = explained
  }

  get label(): string {
    return this.#localiser.word(this.#action.label)
  }

  get warning(): string | undefined {
    return this.#explained().warning(this.#action)
  }

  get tradable(): WordedTradable[] | undefined {
    return this.#action.offer?.tradable().map((item) => viewTradable(this.#localiser, item))
  }

  toJSON(): object {
    return Object.assign({ label: this.label, warning: this.warning, tradable: this.tradable }, this)
  }
}

type WordedTradable = Omit<Tradable, 'label'> & { readonly label: string }

export function viewTradable(localiser: Localiser, { seat, item, cell, label }: Tradable): WordedTradable {
  return { seat, item, cell, label: localiser.word(label) }
}
