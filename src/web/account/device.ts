// The order matters: a user agent also names the browsers that it derives from.
const BROWSERS = ['Firefox', 'Edg', 'Chrome', 'Safari']
const SYSTEMS = ['Android', 'iPhone', 'iPad', 'Windows', 'Mac', 'Linux']

/** Tells this device's token from the others in the list: "Firefox, Android". */
export function deviceName(): string | null {
  const parts = [BROWSERS, SYSTEMS].flatMap(
    (names) => names.find((name) => navigator.userAgent.includes(name)) ?? [],
  )
  return parts.join(', ').replace('Edg', 'Edge') || null
}
