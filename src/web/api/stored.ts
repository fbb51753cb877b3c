import { useSyncExternalStore } from 'react'

export interface Stored<Value> {
  get: () => Value
  set: (value: Value) => void
  subscribe: (listener: () => void) => () => void
}

/** A value in the browser's storage, shared by its tabs. Where storage is refused, it lasts until a reload. */
export function stored<Value>(name: string, fallback: Value): Stored<Value> {
  const key = `makler.${name}`
  const listeners = new Set<() => void>()
  let current = read()

  function read(): Value {
    try {
      return (JSON.parse(localStorage.getItem(key) ?? 'null') as Value | null) ?? fallback
    } catch {
      return fallback
    }
  }

  function change(value: Value): void {
    current = value
    for (const listener of listeners) listener()
  }

  addEventListener('storage', (event) => {
    if (event.key === key) change(read())
  })

  return {
    get: () => current,
    set(value) {
      try {
        localStorage.setItem(key, JSON.stringify(value))
      } catch {
        // Kept in memory only.
      }
      change(value)
    },
    subscribe(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
  }
}

export function useStored<Value>({ subscribe, get }: Stored<Value>): Value {
  return useSyncExternalStore(subscribe, get)
}
