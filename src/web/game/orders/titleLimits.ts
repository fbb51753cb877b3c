import type { ReactNode } from 'react'
import type { Operation } from '../../api/request'

export interface Binding<Value> {
  value: Value
  onChange: (value: Value) => void
}

/** For each limit, the props that tie a field to it. */
export type Bindings<Limits> = { [Name in keyof Limits]: Binding<Limits[Name]> }

type OtherTitle = Record<PropertyKey, never>

export interface LimitsReply<Limits = object> {
  game: { myOrders: { limits: Limits | OtherTitle } | null } | null
}

interface Definition<Limits> {
  /** It must read every limit, since `setOrders` replaces them as a whole. */
  query: Operation<LimitsReply<Limits>, { id: string }>
  fields: (limits: NoInfer<Bindings<Limits>>) => ReactNode
  /** The values that leave the title's own questions to the player. */
  asking?: NoInfer<Partial<Limits>>
  /** What to add on a deed about an order not to buy. */
  skipNote?: () => string
}

/** A title's limits, for code that does not know their type. */
export interface TitleLimits extends Omit<Definition<object>, 'fields'> {
  fields: (limits: object, onChange: (limits: object) => void) => ReactNode
}

export function defineLimits<Limits extends object>({ fields, ...rest }: Definition<Limits>): TitleLimits {
  return {
    ...rest,
    fields(limits, onChange) {
      const bindings = Object.entries(limits).map(([name, value]): [string, Binding<unknown>] => [
        name,
        { value, onChange: (edited) => onChange({ ...limits, [name]: edited }) },
      ])
      return fields(Object.fromEntries(bindings) as Bindings<Limits>)
    },
  }
}
