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
    <NameLine
      key={row}
      text={line}
      x={x}
      y={y + (row - (lines.length - 1) / 2) * size * LEADING}
      width={width}
      size={size}
    />
  ))
}

/** A name in one line, squeezed if it is too long. */
export function NameLine({ text, x, y, width, size }: Props): ReactNode {
  return (
    <text
      className="cell-name"
      x={x}
      y={y}
      fontSize={size}
      textLength={emsOf(text) * size > width ? width : undefined}
      lengthAdjust="spacingAndGlyphs"
    >
      {text}
    </text>
  )
}

function emsOf(text: string): number {
  const count = (letters: RegExp): number => text.match(letters)?.length ?? 0
  return (
    text.length * LETTER +
    0.2 * count(/[mwжмфшщыю]/gi) +
    0.06 * count(/\p{Lu}/gu) -
    0.2 * count(/[ .,ijltfr]/g)
  )
}

function wrap(text: string, letters: number): string[] {
  const lines: string[] = []
  for (const word of text.split(/ (?!\d{3})/)) {
    const last = lines.at(-1)
    if (last && last.length + word.length < letters) lines[lines.length - 1] = `${last} ${word}`
    else lines.push(word)
  }
  return lines
}
