import { WORK } from '../../operations/budget.js'
import { id, list, object, text } from '../../operations/fields.js'
import { defineOperation } from '../../operations/operation.js'
import { presetOptions } from '../../rules/engine/house-rules.js'
import { optionsFor } from './inputs.js'
import { optionsInQuery, optionsInUrl, parseOptions, titleInPath } from './titles.js'
import { Localiser } from './views/context.js'
import { figureShape, viewChangedFigures, viewFigures } from './views/figures.js'
import { gameOptions, viewOptions } from './views/title.js'

const figureList = list(figureShape, 'Those of the whole game first, then those of cells and of cards.')

export const titleFigures = defineOperation({
  description: 'The figures that a game may change, as printed.',
  scope: 'NONE',
  parent: titleInPath,
  graphql: { name: 'figures' },
  input: { options: optionsInQuery },
  output: figureList,
  run: ({ caller }, { options }, { definition }) =>
    viewFigures(new Localiser(definition, optionsFor(definition, options), caller.language)),
})

export const figuresOfTitle = defineOperation({
  description: 'Lists the figures that a game of a title may change, as printed.',
  scope: 'NONE',
  route: 'GET /titles/{title}/figures',
  parent: titleInPath,
  graphql: false,
  input: { options: optionsInUrl },
  output: figureList,
  run({ caller }, { options }, { definition }) {
    const figures = viewFigures(new Localiser(definition, parseOptions(definition, options), caller.language))
    caller.budget?.spend(figures.length * WORK.shownFigure)
    return figures
  },
})

const presetShape = object(
  'Preset',
  'Options and figures that are offered together. Pass both to `createGame`.',
  {
    id: id('Unique among the presets of all titles. `makler simulate --preset` takes it.'),
    name: text('Its name.'),
    description: text('What a game is like with it.'),
    options: gameOptions.describe('Its options. Those that it does not set have their defaults.'),
    figures: list(figureShape, 'The figures that it changes.'),
  },
)

export const presets = defineOperation({
  description: "Lists a title's ready-made house rules.",
  scope: 'NONE',
  route: 'GET /titles/{title}/presets',
  parent: titleInPath,
  output: list(presetShape, 'The presets.'),
  run: ({ caller: { language } }, _input, { definition: title }) =>
    (title.presets ?? []).map((preset) => {
      const options = presetOptions(title, preset)
      return {
        id: preset.id,
        name: preset.name[language],
        description: preset.description[language],
        options: viewOptions(title, options),
        figures: viewChangedFigures(new Localiser(title, options, language)),
      }
    }),
})
