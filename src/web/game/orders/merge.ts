export function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other)
}

/**
 * Carries the edits that made `edited` of `base` over to `latest`, field by field and entry by entry. Where both have
 * changed the same thing, `latest` stands.
 */
export function merge<Value>(base: Value, edited: Value, latest: Value): Value {
  if (isSame(base, edited)) return latest
  if (isSame(base, latest)) return edited
  if (Array.isArray(base) && Array.isArray(edited) && Array.isArray(latest))
    return mergeLists(base, edited, latest) as Value
  if (!isRecord(base) || !isRecord(edited) || !isRecord(latest)) return latest
  const fields = Object.keys(latest).map((name) => [name, merge(base[name], edited[name], latest[name])])
  return Object.fromEntries(fields) as Value
}

function mergeLists(base: unknown[], edited: unknown[], latest: unknown[]): unknown[] {
  const entry = (list: unknown[], key: unknown): unknown => list.find((each) => keyOf(each) === key)
  return [...new Set([...latest, ...edited].map(keyOf))]
    .map((key) => merge(entry(base, key), entry(edited, key), entry(latest, key)))
    .filter((each) => each !== undefined)
}

/** An entry of a list of limits is about a cell or a group, or is a plain value. */
function keyOf(entry: unknown): unknown {
  return isRecord(entry) ? (entry.cell ?? entry.group) : entry
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null
}
