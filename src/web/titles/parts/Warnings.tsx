import type { ReactNode } from 'react'
import type { ActionFragment } from '../../generated/graphql'

interface Props {
  /** Its id is what the buttons are described by. */
  id: string
  actions: ActionFragment[]
  /** How the button of an action is captioned. */
  nameOf?: (action: ActionFragment) => string | undefined
}

/** The warnings of some buttons, each only once, after the names of those that it concerns. */
export function Warnings({ id, actions, nameOf = ({ label }) => label }: Props): ReactNode {
  const warnings = [...new Set(actions.flatMap(({ warning }) => warning ?? []))]
  return warnings.map((warning) => {
    const concerned = actions.filter((action) => action.warning === warning)
    const names = [...new Set(concerned.map(nameOf))].join(', ')
    return (
      <p key={warning} className="warning">
        {concerned.length < actions.length && !warning.startsWith(names) && <strong>{names}: </strong>}
        <span id={concerned[0] && warningId(id, actions, concerned[0])}>{warning}</span>
      </p>
    )
  })
}

export function warningId(
  id: string,
  actions: ActionFragment[],
  { warning }: ActionFragment,
): string | undefined {
  return warning ? `${id}${actions.findIndex((action) => action.warning === warning)}` : undefined
}
