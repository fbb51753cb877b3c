import { manager } from '../../../../src/rules/titles/manager/index.js'

/** Manager in which every landing does this, to reach rulings that its own cells and cards never call on. */
export const landingAlways = (land) => ({ ...manager, steps: { ...manager.steps, land } })
