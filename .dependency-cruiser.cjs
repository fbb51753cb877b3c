/** From the top down. A folder may import from the layers below it, and from no others. */
const LAYERS = [
  ['cli'],
  ['api', 'jobs'],
  ['games', 'accounts', 'notify', 'admin'],
  ['store'],
  ['common', 'autoplay'],
  ['titles'],
  ['mechanics'],
  ['engine'],
]
/** The only imports allowed within a layer. */
const SIDEWAYS = { admin: ['games', 'accounts'], notify: ['games'] }

const within = (folders) => `^src/(${folders.join('|')})/`
const PURE = within(['engine', 'mechanics', 'titles', 'autoplay'])
const DICE = '^src/rules/engine/dice\\.ts$'
const ZOD = '(^|/)node_modules/zod/'

const forbid = (name, from, to) => ({ name, severity: 'error', from, to })

const directions = LAYERS.flatMap((layer, depth) =>
  layer.map((folder) => {
    const allowed = [folder, ...(SIDEWAYS[folder] ?? []), ...LAYERS.slice(depth + 1).flat()]
    return forbid(
      `${folder}-imports-downwards`,
      { path: within([folder]) },
      { path: '^src/', pathNot: within(allowed) },
    )
  }),
)

module.exports = {
  forbidden: [
    ...directions,
    forbid('every-folder-has-a-layer', { path: '^src/', pathNot: within([...LAYERS.flat(), 'web']) }, {}),
    forbid('web-uses-the-public-api', { path: '^src/web/' }, { path: '^src/', pathNot: '^src/web/' }),
    forbid('no-cycles', { path: '^src/', pathNot: '^src/infra/database/generated/' }, { circular: true }),
    forbid(
      'titles-stand-alone',
      { path: '^src/rules/titles/([^/]+)/' },
      { path: '^src/rules/titles/[^/]+/', pathNot: '^src/rules/titles/$1/' },
    ),
    forbid('pure-folders-stay-pure', { path: PURE, pathNot: DICE }, { pathNot: [PURE, ZOD] }),
    forbid('dice-add-only-crypto', { path: DICE }, { pathNot: [PURE, ZOD, '^(node:)?crypto$'] }),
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
    doNotFollow: { path: ['node_modules', '^src/(store|web)/generated/'] },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default', 'types'],
    },
  },
}
