import { type ReactNode, useState } from 'react'
import type { Operation } from '../../api/request'
import { useQuery } from '../../api/useQuery'
import { Loaded } from '../../ui/Loaded'
import { useGameContext } from '../context'

export interface Binding<Value> {
  value: Value
  onChange: (value: Value) => void
}

/** For each limit, the props that tie a field to it. */
export type Bindings<Limits> = { [Name in keyof Limits]: Binding<Limits[Name]> }

type OtherTitle = Record<PropertyKey, never>

interface Reply<Limits> {
  game: { myOrders: { limits: Limits | OtherTitle } | null } | null
}

/** Loads a title's limits, renders their fields, and reports all of the limits after each edit. */
export function useLimits<Limits extends object>(
  operation: Operation<Reply<Limits>, { id: string }>,
  onChange: (limits: NoInfer<Limits>) => void,
  fields: (limits: NoInfer<Bindings<Limits>>) => ReactNode,
): ReactNode {
  const query = useQuery(operation, { id: useGameContext().game.id })
  const [edits, setEdits] = useState<Partial<Limits>>({})

  function draw({ game }: Reply<Limits>): ReactNode {
    const limits = { ...(game?.myOrders?.limits as Limits), ...edits }
    const bindings = Object.entries(limits).map(([name, value]): [string, Binding<unknown>] => [
      name,
      {
        value,
        onChange(edited) {
          setEdits({ ...edits, [name]: edited })
          onChange({ ...limits, [name]: edited })
        },
      },
    ])
    return fields(Object.fromEntries(bindings) as Bindings<Limits>)
  }

  return <Loaded query={query}>{draw}</Loaded>
}
