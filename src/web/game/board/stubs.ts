const FILLER = /^(the|and|of|им|пр)$/i

function wordsOf(name: string): string[] {
  return name.split(/[\s,.-]+/).filter((word) => word.length > 1 && !FILLER.test(word))
}

/** Whether each of these pieces begins some word of a name. */
function fits(pieces: string[], name: string): boolean {
  const words = wordsOf(name.toLowerCase())
  return pieces.every((piece) => words.some((word) => word.startsWith(piece.toLowerCase())))
}

function stubOf(name: string, others: string[], letters: number): string {
  if (name.length <= letters) return name
  const words = wordsOf(name)
  const [first = name, ...rest] = words
  const cut = (word: string, length: number): string => (word.length > letters ? word.slice(0, length) : word)
  const candidates = [
    ...words
      .filter((word) => word.length > 3)
      .flatMap((word) => [[cut(word, letters - 2)], [cut(word, letters - 1)]]),
    ...rest.map((word) => [first.slice(0, letters - 3), word.slice(0, 1)]),
    ...Array.from(first.slice(letters), (_, more) => [first.slice(0, letters + more)]),
  ]
  const pieces = candidates.find((each) => !others.some((other) => fits(each, other)))
  if (!pieces) return name
  const stub = pieces.map((piece) => (words.includes(piece) ? piece : `${piece}.`)).join(' ')
  return stub.charAt(0).toUpperCase() + stub.slice(1)
}

/** Shortens each name to about so many letters, so that it cannot be read as any of the other names. */
export function stubsOf(names: string[], letters: number): Map<string, string> {
  const othersThan = (name: string): string[] => names.filter((other) => other !== name)
  return new Map(names.map((name) => [name, stubOf(name, othersThan(name), letters)]))
}
