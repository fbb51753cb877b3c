import type { ReactNode } from 'react'

/** The mean width of a letter of the board's narrow type, in ems. SVG wraps no text by itself. */
const LETTER = 0.46
const LEADING = 0.98

interface Props {
  text: string
  /** The middle of the block. */
  x: number
  y: number
  width: number
  size: number
}

/** A name in as many lines as it takes. A word that is too long is squeezed, and never cut. */
export function WrappedText({ text, x, y, width, size: wanted }: Props): ReactNode {
  const size = wrap(text, width / (wanted * LETTER)).length > 2 ? wanted * 0.84 : wanted
  const lines = wrap(text, width / (size * LETTER))
  return lines.map((line, row) => (
    <text
      key={row}
      x={x}
      y={y + (row - (lines.length - 1) / 2) * size * LEADING}
      fontSize={size}
      textLength={line.length * size * LETTER > width ? width : undefined}
      lengthAdjust="spacingAndGlyphs"
    >
      {line}
    </text>
  ))
}

function wrap(text: string, letters: number): string[] {
  const lines: string[] = []
  for (const word of text.split(' ')) {
    const last = lines.at(-1)
    if (last && last.length + word.length < letters) lines[lines.length - 1] = `${last} ${word}`
    else lines.push(word)
  }
  return lines
}

/** What fits a cell on a phone: the start of the name's first proper word. */
export function abbreviated(name: string): string {
  const words = name.split(/[ ,]+/)
  const word = words.find((each) => /^\p{Lu}.../u.test(each)) ?? words[0] ?? ''
  return word.length > 5 ? `${word.slice(0, 4)}.` : word
}
