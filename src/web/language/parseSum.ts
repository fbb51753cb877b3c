const PLAIN = /^\d+$/
/** One kind of mark, between groups of three: `1.5` and `20,00` are not whole numbers. */
const GROUPED = /^[1-9]\d{0,2}([.,'’])\d{3}(\1\d{3})*$/

/** A whole number as people type it: `20000`, `20 000`, `20,000`, `20.000` or `−150`. Null for anything else. */
export function parseSum(text: string): number | null {
  const bare = text.replace(/\s/g, '')
  const digits = bare.replace(/^[-−–+]/, '')
  if (!PLAIN.test(digits) && !GROUPED.test(digits)) return null
  const size = Number(digits.replace(/\D/g, ''))
  return /^[-−–]/.test(bare) ? 0 - size : size
}
