/** What is drawn at random to name or sign something, and so differs between any two servers. */
const RANDOM = [
  /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g,
  // Invite codes, message ids and signatures. A seed and its hash are longer, and stay.
  /(?<![\da-f])([\da-f]{20}|[\da-f]{32})(?![\da-f])/g,
  /(?<=127\.0\.0\.1(:|%3A))\d+/g,
  /(?<="(cursor|startCursor|endCursor|publicKey|secret|callback_data)":")[^"]+/g,
]

const scrubbed = (value: unknown) =>
  RANDOM.reduce((text, pattern) => text.replace(pattern, '?'), JSON.stringify(value ?? null))

/** A world's record in a form that can be compared. Messages arrive in no fixed order. */
export function comparable(seen: Record<string, unknown>, key: string) {
  const value = seen[key]
  if (!key.includes('messages:')) return JSON.parse(scrubbed(value))
  return value
    .map(scrubbed)
    .sort()
    .map((each) => JSON.parse(each))
}
