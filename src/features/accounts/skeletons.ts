import unhomoglyph from 'unhomoglyph'

/** Drawn as nothing, or as a space, though Unicode counts them as letters or symbols. */
const BLANK = /[\u2800\ufffc\u{13441}\u{13442}\u{1d159}]/gu
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}]/gu
/** A dot that falls where the letter has one already. */
const HIDDEN_DOT = /(?<=[ij])\u0307+/g

/** Two names look alike if either of these is the same for both. */
export interface Skeletons {
  /** As written: "OIga" and "Olga". */
  readonly nameSkeleton: string
  /** In capitals, since case does not tell names apart: "Tom" and Cyrillic «Том». */
  readonly capitalsSkeleton: string
}

export function skeletonsOf(name: string): Skeletons {
  const visible = visiblePart(name)
  return {
    nameSkeleton: skeleton(visible).toLowerCase().replace(HIDDEN_DOT, ''),
    capitalsSkeleton: skeleton(visible.toUpperCase()),
  }
}

export function visiblePart(name: string): string {
  return name.replace(INVISIBLE, '').replace(BLANK, ' ').replace(/\s+/g, ' ').trim()
}

/** After Unicode's UTS #39. Confusables go first, since NFKD turns some, such as ϲ, into letters of another shape. */
function skeleton(text: string): string {
  return unhomoglyph(unhomoglyph(text.normalize('NFD')).normalize('NFKD')).normalize('NFD')
}
