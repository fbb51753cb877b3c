import { Activity, type KeyboardEvent, type ReactNode, useId, useState } from 'react'

export interface Tab {
  id: string
  name: ReactNode
  content: ReactNode
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 }

interface Props {
  label: string
  tabs: Tab[]
  /** The id of the tab to show, if the parent keeps it. */
  chosen?: string
  onChoose?: (id: string) => void
}

/** A tab is mounted when it is first chosen. Hidden, it keeps its state but runs no effects, so it asks the server nothing. */
export function Tabs({ label, tabs, chosen, onChoose }: Props): ReactNode {
  const prefix = useId()
  const [own, setOwn] = useState<string>()
  const [opened, setOpened] = useState<string[]>([])
  const current = tabs.find(({ id }) => id === (chosen ?? own)) ?? tabs[0]
  if (current && !opened.includes(current.id)) setOpened([...opened, current.id])

  function choose(id: string): void {
    setOwn(id)
    onChoose?.(id)
  }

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
      {tabs
        .filter(({ id }) => opened.includes(id))
        .map(({ id, content }) => (
          <Activity key={id} mode={id === current?.id ? 'visible' : 'hidden'}>
            <div role="tabpanel" className="stack" aria-labelledby={prefix + id}>
              {content}
            </div>
          </Activity>
        ))}
    </div>
  )
}
