import { readFileSync } from 'node:fs'
import { posix } from 'node:path'
import ts from 'typescript'

const sourceOf = (declaration) => declaration.replace(/^dist/, 'src').replace(/\.d\.ts$/, '.ts')

/** The declaration file of each entry in package.json's `exports`, by the entry's name. */
export function publishedEntries() {
  const { exports } = JSON.parse(readFileSync('package.json', 'utf8'))
  const typed = Object.entries(exports).filter(([, { types }]) => types)
  return Object.fromEntries(typed.map(([name, { types }]) => [name, posix.normalize(types)]))
}

/** The text of these declaration files and of those that they import, by path. The rest of the server gets none. */
export function declarationsOf(entries) {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile)
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, '.')
  const overrides = { declaration: true, emitDeclarationOnly: true, noCheck: true }
  const program = ts.createProgram(entries.map(sourceOf), { ...options, ...overrides })
  const files = new Map(entries.map((path) => [path, '']))
  // A map's iterator also visits the keys that are added on the way.
  for (const path of files.keys()) {
    const source = program.getSourceFile(sourceOf(path))
    if (!source) throw new Error(`${sourceOf(path)} does not exist`)
    const { diagnostics } = program.emit(source, (_, text) => files.set(path, text))
    if (diagnostics.length > 0)
      throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)))
    for (const { fileName } of ts.preProcessFile(files.get(path)).importedFiles) {
      const imported = posix.join(posix.dirname(path), fileName).replace(/\.js$/, '.d.ts')
      if (fileName.startsWith('.') && !files.has(imported)) files.set(imported, '')
    }
  }
  return files
}
