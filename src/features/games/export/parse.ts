import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { type GameExport, gameExport, malformed } from '../../../rules/replay/record.js'

/** Reads a saved export. Windows tools add a byte-order mark, and PowerShell's `>` writes UTF-16. */
export function parseExport(bytes: Uint8Array): GameExport {
  const text = legacyHookDecode(bytes)
  if (text.trim() === '') throw malformed('it is empty')
  let json: unknown
  try {
    json = JSON.parse(text)
  } catch (error) {
    throw malformed(`it is not valid JSON (${(error as Error).message})`)
  }
  const { data, error } = gameExport.safeParse(json)
  if (data) return data
  const [issue] = error.issues
  throw malformed(`${placeOf(issue?.path ?? [])}: ${issue?.message ?? ''}`)
}

function placeOf(path: readonly PropertyKey[]): string {
  const [field, index, ...rest] = path
  if (field !== 'moves' || typeof index !== 'number') return path.join('.') || 'the whole file'
  return [`move ${index + 1}`, ...(rest.length > 0 ? [rest.join('.')] : [])].join(', ')
}
