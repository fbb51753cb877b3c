import type { CoreState } from './state.js'
import type { AnyStep } from './rule-context.js'
import type { Title } from './title.js'

/** Whether the move being decided was made before this rules version. A corrected rule then takes its old branch. */
export function madeBefore(state: CoreState, version: number): boolean {
  return state.replayedVersion !== undefined && state.replayedVersion < version
}

/** The title as it played under one of its rules versions. */
export function underVersion<State extends CoreState, Step extends AnyStep, View>(
  title: Title<State, Step, View>,
  version: number,
): Title<State, Step, View> {
  return {
    ...title,
    rulesVersion: version,
    initialState: (...terms) => ({ ...title.initialState(...terms), replayedVersion: version }),
  }
}
