import { defineOperation } from '../../operations/operation.js'
import { game } from '../games/read.js'
import { observationOutput } from '../games/views/observation.js'

export const observation = defineOperation({
  description: "Reads what a bot file is given for the reader's open decision. It is null if they have none.",
  scope: 'NONE',
  route: 'GET /games/{id}/observation',
  parent: game,
  output: observationOutput,
  run: (_call, _input, view) => view.observation(),
})
