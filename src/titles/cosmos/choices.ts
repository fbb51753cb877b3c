import type { Text } from '../../engine/text.js'
import type { CosmosChoice } from './state.js'

/** The safe default of anything optional, where saying no has no consequence. */
export function declining(label: Text): CosmosChoice {
  return { kind: 'decline', isDefault: true, label: () => label, perform: () => undefined }
}
