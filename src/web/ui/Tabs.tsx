import { type KeyboardEvent, type ReactNode, useId, useState } from 'react'

export interface Tab {
  id: string
  name: ReactNode
  content: ReactNode
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 }

/** Only the chosen tab's content is mounted, so the others ask the server nothing. */
export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }): ReactNode {
  const prefix = useId()
  const [chosen, choose] = useState<string>()
  const current = tabs.find(({ id }) => id === chosen) ?? tabs[0]

  function onKeyDown({ key }: KeyboardEvent, index: number): void {
    const step = STEPS[key]
    const next = step && tabs.at((index + step) % tabs.length)
    if (!next) return
    choose(next.id)
    document.getElementById(prefix + next.id)?.focus()
  }

  return (
    <div className="tabs">
      <div role="tablist" aria-label={label}>
        {tabs.map((tab, index) => (
          <button
            key={tab.id}
            id={prefix + tab.id}
            role="tab"
            aria-selected={tab === current}
            tabIndex={tab === current ? 0 : -1}
            onClick={() => choose(tab.id)}
            onKeyDown={(event) => onKeyDown(event, index)}
          >
            {tab.name}
          </button>
        ))}
      </div>
      {current && (
        <div key={current.id} role="tabpanel" className="stack" aria-labelledby={prefix + current.id}>
          {current.content}
        </div>
      )}
    </div>
  )
}
