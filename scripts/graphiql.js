// Bundles GraphiQL with its example queries, so that the server needs no CDN.
import { build } from 'esbuild'

await build({
  entryPoints: ['src/web/graphiql/index.html', 'src/web/graphiql/main.js'],
  outdir: 'dist/graphiql',
  bundle: true,
  format: 'esm',
  minify: true,
  loader: { '.html': 'copy', '.graphql': 'text' },
  logLevel: 'error',
})
