import { type ReactNode, useId, useState } from 'react'
import { useGameContext } from '../../game/context'
import { ActionControl } from '../../game/decision/ActionControl'
import { Answers } from '../../game/decision/Answers'
import type { ActionFragment } from '../../generated/graphql'
import { money } from '../../language/format'
import { t } from '../../language/language'
import { amountIn } from '../../ui/amount'
import { dollars } from '../common'
import { AmountForm } from '../parts/AmountForm'
import { useCash, useTitleState } from '../parts/useTitleState'
import { warningId, Warnings } from '../parts/Warnings'
import type { QuestionProps } from '../theme'
import { BeforeAndAfter, type Outcome } from './BeforeAndAfter'
import { cashDeltaOf, needMet, purchaseAfterQuitting, totalsAfter, totalsOf } from './outlook'

/** These change nothing, or nothing that is known beforehand. */
const PLAIN = ['decline', 'keep', 'settle']
/** There is one of these for each thing that a player owns, so several are picked from a list. */
const LISTED = ['sell', 'expand']

/** A newcomer presses the main button, so it never gives up a job or takes a loan. */
const RISKY = ['quit', 'buyOnCredit']

const keyOf = ({ kind, target }: ActionFragment): string => `${kind} ${target ?? ''}`

function headingOf({ kind }: ActionFragment): string {
  const headings: Record<string, string> = {
    buy: t('If bought', 'Если купить'),
    buyOnCredit: t('On credit', 'В кредит'),
    sell: t('If sold', 'Если продать'),
    sellShares: t('Part sold', 'Если часть'),
    quit: t('No job', 'Без работы'),
    giveUp: t('Given up', 'Если отдать'),
  }
  return headings[kind] ?? t('After', 'После')
}

/** Any question that may change the sheet: its answers, and the sheet before and after each. */
export function Deal({ decision }: QuestionProps): ReactNode {
  const { seat, actions, details } = decision
  const { asides = [] } = useGameContext().theme
  const racer = useTitleState('RatRaceState').players[seat]
  const cash = useCash(seat)
  const id = useId()
  const [picked, pick] = useState<string>()
  const [typed, setTyped] = useState<string>()
  if (!racer) return null

  // Quitting is usually an aside, but here the job is what stands in the way.
  const mustQuit = details.some(({ key }) => key === 'job')
  const options = actions.filter(({ kind }) =>
    kind === 'quit' ? mustQuit : ![...PLAIN, ...asides].includes(kind),
  )
  const plain = actions.filter(({ kind }) => PLAIN.includes(kind))
  const list = options.filter(({ kind }) => LISTED.includes(kind))
  const listed = list.find((each) => keyOf(each) === picked) ?? list[0]
  const chosen = [...(listed ? [listed] : []), ...options.filter((each) => !list.includes(each))]
  const textOf = ({ amount }: ActionFragment): string => typed ?? String(amount?.min)
  const settle = plain.filter(({ kind }) => kind === 'settle')

  const answers = [...chosen, ...plain.filter(({ kind }) => kind !== 'settle')]
  const buttons = answers.filter(({ amount }) => !amount)

  /** The list already names the thing, and the prompt a credit's terms. */
  function captionOf(action: ActionFragment): string {
    if (action.kind === 'expand') return t('Expand this one', 'Расширить этот')
    const isNamed = action.kind === 'buyOnCredit' || (action === listed && list.length > 1)
    return isNamed ? action.label.replace(/:.*/, '') : action.label
  }

  function control(action: ActionFragment, index: number): ReactNode {
    const isSuggested = decision.kind !== 'luxury' && !RISKY.includes(action.kind)
    const main = index === 0 && chosen.length > 0 && settle.length === 0 && isSuggested
    if (!action.amount) {
      // The table shows the effects.
      const bare = { ...action, label: captionOf(action), cashDelta: null, cashflowDelta: null }
      return (
        <ActionControl
          key={keyOf(action)}
          action={bare}
          main={main}
          warningId={warningId(id, buttons, action)}
        />
      )
    }
    const verb = action.kind === 'sellShares' ? t('Sell', 'Продать') : t('Buy', 'Купить')
    return (
      <AmountForm
        key={keyOf(action)}
        action={action}
        range={action.amount}
        label={action.kind === 'buyDeputies' ? t('Deputies', 'Депутаты') : t('Shares', 'Акции')}
        typed={textOf(action)}
        onType={setTyped}
        main={main}
        caption={(amount) =>
          `${verb} ${money(amount)} ${t('for', 'за')} ${dollars(Math.abs(cashDeltaOf(decision, action, amount)))}`
        }
      />
    )
  }

  const now = totalsOf(racer, cash)
  const outcomes: Outcome[] = chosen.map((action) => ({
    name: headingOf(action),
    totals: totalsAfter(
      now,
      decision,
      action,
      (action.amount && amountIn(textOf(action), action.amount)) ?? 0,
    ),
    meets: needMet(racer, decision, action),
  }))
  const quit = chosen.find(({ kind }) => kind === 'quit')
  if (quit)
    outcomes.push({ name: t('Then bought', 'И купить'), totals: purchaseAfterQuitting(now, decision, quit) })

  return (
    <div className="title-question long sheet-deal">
      {settle.length > 0 && <Answers actions={settle} />}
      {listed && list.length > 1 && (
        <select
          aria-label={t('Which one', 'Что именно')}
          value={keyOf(listed)}
          onChange={({ target }) => pick(target.value)}
        >
          {list.map((each) => (
            <option key={keyOf(each)} value={keyOf(each)}>
              {each.label}
            </option>
          ))}
        </select>
      )}
      <div className="actions">{answers.map(control)}</div>
      <Warnings id={id} actions={buttons} nameOf={(action) => captionOf(action).replace(/:.*/, '')} />
      {outcomes.length > 0 && <BeforeAndAfter racer={racer} now={now} outcomes={outcomes} />}
    </div>
  )
}
