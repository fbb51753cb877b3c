import type { GameEvent } from './game-event.js'

/** As much of an `EventKind` as it takes to recognise its events, and to type the fields that a viewer sees. */
export interface Recognisable<Fields> {
  readonly type: string
  readonly text: (event: Fields, ...rest: never[]) => unknown
}

export function isOf<Fields>(
  kind: Recognisable<Fields>,
  event: GameEvent | undefined,
): event is GameEvent & Fields {
  return event?.type === kind.type
}

/** One event among the others of its move, all as one viewer sees them. Wording may look at its neighbours. */
export class Scene {
  constructor(
    private readonly events: readonly GameEvent[],
    private readonly index: number,
  ) {}

  /** The event so many places later, or earlier if negative, provided that it is of this kind. */
  at<Fields>(offset: number, kind: Recognisable<Fields>): (GameEvent & Fields) | undefined {
    const event = this.events[this.index + offset]
    return isOf(kind, event) ? event : undefined
  }

  /** The nearest earlier event of this kind that matches. */
  earlier<Fields>(
    kind: Recognisable<Fields>,
    matches: (event: Fields) => boolean,
  ): (GameEvent & Fields) | undefined {
    return this.events
      .slice(0, this.index)
      .filter((event) => isOf(kind, event))
      .findLast(matches)
  }

  /** The nearest later event of this kind that matches. */
  later<Fields>(
    kind: Recognisable<Fields>,
    matches: (event: Fields) => boolean,
  ): (GameEvent & Fields) | undefined {
    return this.events
      .slice(this.index + 1)
      .filter((event) => isOf(kind, event))
      .find(matches)
  }

  /** The events that follow, for as long as they match. */
  run(matches: (event: GameEvent) => boolean): GameEvent[] {
    const rest = this.events.slice(this.index + 1)
    const end = rest.findIndex((event) => !matches(event))
    return end < 0 ? rest : rest.slice(0, end)
  }

  /** The events that follow, for as long as they are of this kind and match. */
  runOf<Fields>(
    kind: Recognisable<Fields>,
    matches: (event: Fields) => boolean = () => true,
  ): (GameEvent & Fields)[] {
    return this.run((event) => isOf(kind, event) && matches(event)).filter((event) => isOf(kind, event))
  }
}
