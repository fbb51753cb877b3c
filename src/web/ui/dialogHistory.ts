/*
 * Each open dialog has an entry in the browser's history, so that Back closes it. An entry can outlive its dialog,
 * after a reload or a link inside, or ahead of the present one. Back and Forward pass over such entries.
 */

interface Entry {
  href: string
  /** How many dialogs were open. */
  depth: number
}

/** What closes each open dialog, the topmost last. */
const open: (() => void)[] = []
let last = present()
/** Whether the next `popstate` comes from `rewind`, rather than from the user. */
let isRewinding = false

function present(): Entry {
  const state = history.state as { dialogs?: number } | null
  return { href: location.href, depth: state?.dialogs ?? 0 }
}

function rewind(entries: number): void {
  isRewinding = true
  history.go(-entries)
}

/** Adds or drops entries until there is one for each open dialog. */
function matchDialogs(): void {
  if (isRewinding) return
  const { depth } = present()
  if (depth > open.length) return rewind(depth - open.length)
  for (let dialogs = depth + 1; dialogs <= open.length; dialogs++) {
    // Otherwise closing the dialog would undo any scrolling that its button has asked for.
    history.scrollRestoration = 'manual'
    history.pushState({ dialogs }, '')
  }
}

function onTraversal(from: Entry, { href, depth }: Entry): void {
  if (isRewinding) {
    isRewinding = false
    matchDialogs()
  } else if (href !== from.href) {
    if (depth > 0) rewind(depth)
  } else if (depth > from.depth) {
    history.forward()
  } else if (depth < open.length) {
    for (const close of open.slice(depth).reverse()) close()
  } else if (depth < from.depth) {
    history.back()
  }
}

function restoreScrolling(): void {
  if (present().depth === 0) history.scrollRestoration = 'auto'
}

addEventListener('popstate', () => {
  const from = last
  last = present()
  onTraversal(from, last)
  setTimeout(restoreScrolling)
})

// The router announces these two, which the browser does not.
for (const change of ['pushState', 'replaceState']) {
  addEventListener(change, () => {
    last = present()
    isRewinding = false
    restoreScrolling()
  })
}

/** Has Back call `close`, until the function that it returns is called. */
export function closeOnBack(close: () => void): () => void {
  open.push(close)
  // Deferred, so that a dialog which replaces another takes over its entry.
  queueMicrotask(matchDialogs)
  return () => {
    open.splice(open.indexOf(close), 1)
    queueMicrotask(matchDialogs)
  }
}
