import { type Narrator, narratorFor } from '../../../rules/engine/narrator.js'
import type { Length } from '../../../rules/engine/state.js'
import type { Language, Phrase } from '../../../rules/engine/text.js'
import type { Title } from '../../../rules/engine/title.js'
import type { Viewer } from '../../../rules/engine/view.js'

/** A text in the reader's language. Most are never asked for, so none is worded until it is. */
export type Wording = () => string

/** Reads a title, with its options, in one language. */
export class Localiser {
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
export interface ViewContext {
  readonly viewer: Viewer
  readonly localiser: Localiser
}
