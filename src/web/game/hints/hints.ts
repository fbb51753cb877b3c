/**
 * A line or two on a kind of cell or decision, and the paragraph of the title's rules that says more. It names no sums,
 * which house rules may change. In a cell's hint, `{amount}` stands for the sum on the cell.
 */
export type HintText = readonly [paragraph: number, en: string, ru: string]

/** What a title's `hints.ts` exports, by kind of cell and of decision. */
export interface TitleHints {
  cells: Record<string, HintText>
  decisions: Record<string, HintText>
}

export interface Topic {
  /** What the device remembers once it has been explained, such as `cell.plot`. */
  key: string
  text: HintText
  /** Absent for a decision. */
  cell?: { name: string; amount: number | null }
}

/** The first thing that has not been explained yet. A decision comes first, since it awaits an answer. */
export function nextTopic(
  hints: TitleHints,
  explained: string[],
  cell: (Topic['cell'] & { kind: string }) | undefined,
  decision: { kind: string } | undefined,
): Topic | undefined {
  const [asked, reached] = [decision && hints.decisions[decision.kind], cell && hints.cells[cell.kind]]
  const topics: Topic[] = [
    ...(asked ? [{ key: `decision.${decision?.kind}`, text: asked }] : []),
    ...(reached ? [{ key: `cell.${cell?.kind}`, text: reached, cell }] : []),
  ]
  return topics.find(({ key }) => !explained.includes(key))
}
