import type { LegalAction } from './action.js'
import type { Briefing, Situation } from './briefing.js'
import type { Question } from './decision.js'
import { Match } from './match.js'
import type { Narrator } from './narrator.js'
import type { AnyStep } from './rule-context.js'
import { type CoreState, type Money, required } from './state.js'
import type { Viewer } from './view.js'
import { type Pair, textOf } from './wording.js'

export interface WordedDetail {
  readonly key: string
  readonly label: string
  readonly text: string
  readonly amount?: Money
}

/** What one viewer reads about an open decision. Each part is worked out when it is first asked for. */
export class Explanation<State extends CoreState = CoreState, Step extends AnyStep = AnyStep, View = object> {
  private readonly briefing: Briefing<State, Step>
  private readonly situation: Situation<State, Step>
  private readonly isOwn: boolean
  private readonly warnings = new Map<LegalAction, string | undefined>()
  private worded: WordedDetail[] | undefined

  constructor(
    { title, position }: Match<State, Step, View>,
    question: Question,
    viewer: Viewer,
    private readonly narrator: Narrator,
  ) {
    const { seat, kind } = question
    const step = required(position.agenda.steps[0], 'step')
    this.briefing = required(title.briefings[kind], `briefing for ${kind}`)
    this.situation = { state: position.state, step, question, seat, say: narrator }
    this.isOwn = viewer.seat === seat
  }

  /** The question for the seat that must answer it, and a sentence in the third person for everyone else. */
  get prompt(): string {
    const { narrator, situation } = this
    if (this.isOwn) return narrator.tell(situation.question.prompt)
    return `${narrator.seat(situation.seat)} ${this.word(this.briefing.waiting(situation))}`
  }

  get details(): WordedDetail[] {
    return (this.worded ??= this.briefing
      .details(this.situation)
      .filter(({ secret }) => this.isOwn || !secret)
      .map(({ key, label, text, amount }) => ({
        key,
        label: this.word(label),
        text: this.word(text ?? this.narrator.money(required(amount, 'amount'))),
        amount,
      })))
  }

  warning(action: LegalAction): string | undefined {
    if (!this.warnings.has(action)) {
      const sentences = this.briefing.warnings?.(this.situation, action).map((each) => this.word(each)) ?? []
      this.warnings.set(action, sentences.length > 0 ? sentences.join(' ') : undefined)
    }
    return this.warnings.get(action)
  }

  private word(words: Pair | string): string {
    return typeof words === 'string' ? words : this.narrator.tell(() => textOf(words))
  }
}
