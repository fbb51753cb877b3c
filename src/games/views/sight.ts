import { type Narrator, narratorFor } from '../../engine/narrator.js'
import type { Length } from '../../engine/state.js'
import type { Language, Phrase } from '../../engine/text.js'
import type { Title } from '../../engine/title.js'
import type { Viewer } from '../../engine/view.js'

/** A text in the reader's language. Most are never asked for, so none is worded until it is. */
export type Wording = () => string

/** Reads a title, with its options, in one language. */
export class Reading {
  #narrator: Narrator | undefined

  constructor(
    readonly title: Title,
    readonly options: Length,
    readonly language: Language,
    private readonly names: readonly string[] = [],
  ) {}

  get narrator(): Narrator {
    return (this.#narrator ??= narratorFor(this.title, this.options, this.names, this.language))
  }

  word(phrase: Phrase): Wording {
    return () => this.narrator.tell(phrase)
  }
}

/** Who is looking at a game, and how it reads to them. */
export interface Sight {
  readonly viewer: Viewer
  readonly reading: Reading
}
