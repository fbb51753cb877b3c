import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { type GameExport, readExport } from '../../../rules/replay/record.js'

/** Reads a saved export. Windows tools add a byte-order mark, and PowerShell's `>` writes UTF-16. */
export function parseExport(bytes: Uint8Array): GameExport {
  return readExport(legacyHookDecode(bytes))
}
