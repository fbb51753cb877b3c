import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join, relative, sep } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { normalizePath, type Plugin } from 'vite'

const SOURCE = fileURLToPath(new URL('../../src', import.meta.url))
/** Beside `src`, so that paths relative to a module lead to the same files. */
const COMPILED = fileURLToPath(new URL('../../.compiled', import.meta.url))

/** The web client's modules need Vite. */
const isServers = (path: string) => !/^(web|\.\.)$/.test(path.split(sep)[0])

let compiling: Promise<void> | undefined

/**
 * Has Node itself load the server's modules, once in a process. Vite would run them anew for each test file, and
 * turn each use of an import into a call of a getter.
 */
export function compiledSource(): Plugin {
  return {
    name: 'compiled-source',
    enforce: 'pre',
    config: () => ({ test: { server: { deps: { external: [/\/\.compiled\//] } } } }),
    async resolveId(specifier, importer, options) {
      if (!/^[./]/.test(specifier)) return
      const found = await this.resolve(specifier, importer, options)
      const path = found && relative(SOURCE, found.id)
      if (!path?.endsWith('.ts') || !isServers(path)) return found
      await (compiling ??= compile())
      return normalizePath(join(COMPILED, path.replace(/\.ts$/, '.js')))
    },
  }
}

async function compile() {
  const { outputFiles } = await build({
    entryPoints: readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
      .filter((path) => isServers(path) && /(?<!\.d)\.ts$/.test(path))
      .map((path) => join(SOURCE, path)),
    outbase: SOURCE,
    outdir: COMPILED,
    target: 'es2023',
    sourcemap: true,
    sourcesContent: false,
    write: false,
  })
  for (const { path, text } of outputFiles) {
    // Another run may be reading the file.
    if (existsSync(path) && readFileSync(path, 'utf8') === text) continue
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, text)
  }
}
