import { type ReactNode, useId } from 'react'
import type { ActionFragment } from '../../generated/graphql'
import { useGameContext } from '../context'
import { ActionControl } from './ActionControl'
import { sortActions } from './sorting'

/** Actions as buttons, the likeliest first. Those that belong on a deed or among a title's asides are left out. */
export function Answers({ actions }: { actions: ActionFragment[] }): ReactNode {
  const id = useId()
  const { main, others } = sortActions(actions, useGameContext().theme.asides)
  const shown = [...(main ? [main] : []), ...others]
  const warnings = [...new Set(shown.flatMap(({ warning }) => warning ?? []))]

  /** Warnings stand below all the buttons, each only once, so one that concerns a single button names it. */
  function subjectOf(warning: string): string | undefined {
    const [action, another] = shown.filter((each) => each.warning === warning)
    return shown.length > 1 && !another ? action?.label : undefined
  }

  return (
    <>
      <div className="actions">
        {shown.map((action) => (
          <ActionControl
            key={`${action.kind} ${action.target ?? ''}`}
            action={action}
            main={action === main}
            warningId={`${id}${warnings.indexOf(action.warning ?? '')}`}
          />
        ))}
      </div>
      {warnings.map((warning, place) => (
        <p key={warning} className="warning">
          {subjectOf(warning) && <strong>{subjectOf(warning)}: </strong>}
          <span id={`${id}${place}`}>{warning}</span>
        </p>
      ))}
    </>
  )
}
