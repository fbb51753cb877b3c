import { type Narrator, narratorFor } from '../../../rules/engine/narrator.js'
import type { Length } from '../../../rules/engine/state.js'
import type { Language, Phrase } from '../../../rules/engine/text.js'
import type { Title } from '../../../rules/engine/title.js'
import type { Viewer } from '../../../rules/engine/view.js'

/** Words a title's phrases for one game's options and names, in one language. */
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

  /** Most texts of a view are never asked for, so views call this from getters. */
  word(phrase: Phrase): string {
    return this.narrator.tell(phrase)
  }
}

/** Who is looking at a game, and in which language. */
export interface ViewContext {
  readonly viewer: Viewer
  readonly localiser: Localiser
}
