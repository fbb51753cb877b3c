import { answerAsExpert } from '../bots/expert/expert-bot.js'
import { knownPosition, sampleMatch } from '../bots/known-position.js'
import { isBeforeRoll } from '../bots/orders.js'
import { BLANK_MEMORY } from '../bots/standard-bot.js'
import { type Action, findLegal, IllegalAction, type Offer } from '../engine/action.js'
import type { Question } from '../engine/decision.js'
import type { Match } from '../engine/match.js'
import { reversed } from '../engine/offer.js'
import type { Seat } from '../engine/state.js'
import type { Phrase, Text } from '../engine/text.js'
import { bundleName } from '../mechanics/trade/events.js'
import { isSameData } from '../replay/compare.js'
import { chancesIn, rounded } from './chances.js'
import { costOf, MIN_COST } from './cost.js'
import { drawsOnChance, quietExpert } from './look-ahead.js'

const MAX_CHOICES = 3
const MAX_PLAN_ACTIONS = 4
/** An offer is judged once it is accepted, and the others are no choices within the game. */
const NOT_COMPARED = new Set(['offer', 'withdraw', 'takeBack', 'resign'])

export interface CostlyChoice {
  readonly seq: number
  readonly round: number
  readonly cost: number
  readonly question: Text
  readonly played: Text
  readonly expert: Text
  readonly text: Text
}

interface Found extends Record<'question' | 'played' | 'expert', Phrase> {
  readonly seat: Seat
  readonly cost: number
  /** The same for a choice that is made again and again, such as not building. */
  readonly key: string
  /** Whether the choice makes no sense without its question. */
  readonly needsQuestion: boolean
}

/** Compares moves with the expert's, and keeps each seat's costliest. */
export class CostlyChoices {
  private readonly kept = new Map<Seat, Map<string, CostlyChoice>>()

  constructor(
    private readonly word: (phrase: Phrase) => Text,
    private readonly pause: () => Promise<void>,
  ) {}

  /** `match` is the position before the move, and is left as it is. */
  async compare(
    match: Match,
    question: Question,
    { seq, action }: { seq: number; action: Action | null },
  ): Promise<void> {
    if (!action || question.actions.length === 1 || NOT_COMPARED.has(action.kind)) return
    try {
      findLegal(question.actions, action)
    } catch (error) {
      // A move that an earlier version of the rules allowed has nothing to be compared with.
      if (error instanceof IllegalAction) return
      throw error
    }
    const proposal = action.kind === 'accept' && question.offer ? costlyProposal(match, question.offer) : null
    for (const found of [proposal, await this.costlyAnswer(match, question, action)])
      if (found) this.keep(seq, match.state.round, found)
  }

  costliestOf(seat: Seat): CostlyChoice[] {
    return [...(this.kept.get(seat)?.values() ?? [])]
      .sort((one, other) => other.cost - one.cost)
      .slice(0, MAX_CHOICES)
  }

  private async costlyAnswer(match: Match, question: Question, played: Action): Promise<Found | null> {
    const expert = quietExpert()(match, question)
    if (isSameData(expert, played)) return null
    const cost = await costOf(match, question, { played, expert }, this.pause)
    if (cost === null) return null
    return {
      seat: question.seat,
      cost,
      key: [question.kind, question.cell, question.card, played.kind, played.target, expert.kind].join(),
      needsQuestion: !isBeforeRoll(question),
      question: question.prompt,
      played: nameOf(question, played),
      expert: this.planOf(match, question),
    }
  }

  /** What the expert does until the question is closed, such as a mortgage and then a purchase. */
  private planOf(match: Match, first: Question): Phrase {
    const trial = sampleMatch(match.title, knownPosition(match, first.seat), 'plan')
    const expert = quietExpert()
    const names: Text[] = []
    for (let question: Question | undefined = first; question;) {
      const action = expert(trial, question)
      names.push(this.word(nameOf(question, action)))
      const events = trial.play(first.seat, action)
      const isOver = drawsOnChance(events) || events.some(({ type }) => type === 'turnStarted')
      question = isOver
        ? undefined
        : trial.questions.find(({ seat, kind }) => seat === first.seat && kind === first.kind)
      if (question && names.length === MAX_PLAN_ACTIONS) {
        names.push({ ru: '…', en: '…' })
        break
      }
    }
    return () => ({ ru: names.map(({ ru }) => ru).join(' → '), en: names.map(({ en }) => en).join(' → ') })
  }

  /** Phrases may read the state, so they are worded before the next move is folded. */
  private keep(seq: number, round: number, found: Found): void {
    const own = this.kept.get(found.seat) ?? new Map<string, CostlyChoice>()
    this.kept.set(found.seat, own)
    const cost = rounded(found.cost)
    if (cost <= (own.get(found.key)?.cost ?? 0)) return
    const [question, played, expert] = [
      this.word(found.question),
      this.word(found.played),
      this.word(found.expert),
    ]
    const points = Math.round(cost * 100)
    const asked = found.needsQuestion ? { ru: `${question.ru} `, en: `${question.en} ` } : { ru: '', en: '' }
    const text = {
      ru: `${asked.ru}Выбрано: ${played.ru}. Эксперт выбрал бы: ${withFullStop(expert.ru)} Это стоило ${points}% шансов на победу.`,
      en: `${asked.en}Chosen: ${played.en}. The expert's choice: ${withFullStop(expert.en)} It cost ${points}% in chances of winning.`,
    }
    own.set(found.key, { seq, round, cost, question, played, expert, text })
  }
}

/** An accepted trade is its proposer's choice too. It is costly if the expert would not have agreed to it. */
function costlyProposal(match: Match, offer: Offer & { from: Seat }): Found | null {
  const { from, to, give, take } = offer
  const { answer } = answerAsExpert(match, to, reversed(from, offer), BLANK_MEMORY)
  if (answer.kind === 'accept') return null
  const traded = match.fork()
  traded.play(to, { kind: 'accept' })
  const chanceIn = ({ title, state }: Match): number => chancesIn(title, state)[from] ?? 0
  const cost = chanceIn(match) - chanceIn(traded)
  if (cost < MIN_COST) return null
  return {
    seat: from,
    cost,
    key: `trade ${match.position.seq}`,
    needsQuestion: true,
    question: (say) => ({ ru: `Сделка с игроком ${say.seat(to)}.`, en: `A trade with ${say.seat(to)}.` }),
    played: (say) => ({
      ru: `Отдать ${bundleName(give, say)}, получить ${bundleName(take, say)}`,
      en: `Give ${bundleName(give, say)} for ${bundleName(take, say)}`,
    }),
    expert: () => ({ ru: 'Не заключать эту сделку', en: 'Not to make this trade' }),
  }
}

function withFullStop(sentence: string): string {
  return sentence.endsWith('…') ? sentence : `${sentence}.`
}

function nameOf(question: Question, action: Action): Phrase {
  const { label, amount: range } = findLegal(question.actions, action)
  return (say) => {
    const text = label(say)
    const [ru, en] = [text.ru.replace(/\.$/, ''), text.en.replace(/\.$/, '')]
    if (!range || action.amount === undefined) return { ru, en }
    const amount = say.hasTerm(`currency.${range.unit}`)
      ? say.money(action.amount, range.unit)
      : action.amount
    return { ru: `${ru} (${amount})`, en: `${en} (${amount})` }
  }
}
