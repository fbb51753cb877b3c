/** From the top down. A folder may import from its own layer and from those below it. */
const LAYERS = [['cli'], ['server'], ['api'], ['features'], ['infra', 'operations'], ['client'], ['rules']]
const RULES_LAYERS = [['library'], ['review'], ['replay'], ['bots'], ['titles'], ['mechanics'], ['engine']]

/** What each feature may import of the others. One that is not named here stands on `accounts` and `games`. */
const FEATURES = { accounts: [], games: ['accounts'], admin: ['[^/]+'] }

const DICE = '^src/rules/engine/dice\\.ts$'
const HASHES = '(^|/)node_modules/@noble/hashes/'
const ZOD = '(^|/)node_modules/zod/'

const within = (parent, folders) => `^${parent}/(${folders.join('|')})/`
const forbid = (name, from, to) => ({ name, severity: 'error', from, to })

const downwards = (parent, layers) => [
  ...layers.map((layer, depth) =>
    forbid(
      `${layer.join('-and-')}-import-downwards`,
      { path: within(parent, layer) },
      { path: `^${parent}/`, pathNot: within(parent, layers.slice(depth).flat()) },
    ),
  ),
  forbid(
    'every-folder-has-a-layer',
    { path: `^${parent}/`, pathNot: within(parent, [...layers.flat(), 'web']) },
    {},
  ),
]

const standsOn = (name, from, others) =>
  forbid(name, from, { path: '^src/features/', pathNot: within('src/features', ['$1', ...others]) })

module.exports = {
  forbidden: [
    ...downwards('src', LAYERS),
    ...downwards('src/rules', RULES_LAYERS),
    ...Object.entries(FEATURES).map(([feature, others]) =>
      standsOn(`what-${feature}-may-import`, { path: within('src/features', [feature]) }, others),
    ),
    standsOn(
      'features-stand-on-accounts-and-games',
      { path: '^src/features/([^/]+)/', pathNot: within('src/features', Object.keys(FEATURES)) },
      ['accounts', 'games'],
    ),
    forbid(
      'api-knows-the-list-of-features-and-who-calls',
      { path: '^src/api/' },
      { path: '^src/features/', pathNot: '^src/features/(index\\.ts$|accounts/)' },
    ),
    forbid(
      'web-uses-the-public-api',
      { path: '^src/web/' },
      { path: '^src/', pathNot: ['^src/web/', '^src/rules/library/index\\.ts$'] },
    ),
    forbid(
      'only-commands-use-the-client',
      { path: '^src/', pathNot: '^src/(cli|client)/' },
      { path: '^src/client/' },
    ),
    forbid('client-runs-in-browsers', { path: '^src/client/' }, { dependencyTypes: ['core'] }),
    forbid('no-cycles', { path: '^src/', pathNot: '/generated/' }, { circular: true }),
    forbid(
      'titles-stand-alone',
      { path: '^src/rules/titles/([^/]+)/' },
      { path: '^src/rules/titles/[^/]+/', pathNot: '^src/rules/titles/$1/' },
    ),
    forbid('rules-stay-pure', { path: '^src/rules/', pathNot: DICE }, { pathNot: ['^src/rules/', ZOD] }),
    forbid('dice-add-only-hashes', { path: DICE }, { pathNot: ['^src/rules/', HASHES] }),
    forbid(
      'server-imports-what-is-installed-with-it',
      { path: '^src/', pathNot: '^src/web/' },
      { dependencyTypes: ['npm-dev', 'npm-no-pkg', 'npm-unknown'], dependencyTypesNot: ['type-only'] },
    ),
    forbid('no-unresolved-imports', {}, { couldNotResolve: true }),
  ],
  options: {
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    doNotFollow: { path: ['node_modules', '^src/(infra/database|web)/generated/'] },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default', 'types'],
    },
  },
}
