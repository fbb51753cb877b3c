import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { gzipSync } from 'node:zlib'
import { defineConfig } from 'vite'

const SERVER = `http://127.0.0.1:${process.env.PORT ?? 4000}`

/** The server sends these as they are, so it spends no time on compression. */
const precompress = {
  name: 'precompress',
  writeBundle({ dir }, bundle) {
    for (const [name, file] of Object.entries(bundle)) {
      if (/^assets.*\.(js|css)$/.test(name))
        writeFileSync(join(dir, `${name}.gz`), gzipSync(file.code ?? file.source))
    }
  },
}

/** A module runs after the first paint, and the policy allows nothing inline, so this script is a file of its own. */
const themeFirst = {
  name: 'theme-first',
  buildStart() {
    const source = readFileSync(new URL('app/apply-theme.js', import.meta.url))
    if (this.environment.mode === 'build') this.emitFile({ type: 'asset', name: 'theme.js', source })
  },
  transformIndexHtml(_html, { bundle = {} }) {
    const built = Object.values(bundle).find((file) => file.names?.includes('theme.js'))
    return [
      { tag: 'script', attrs: { src: `/${built?.fileName ?? 'app/apply-theme.js'}` }, injectTo: 'head' },
    ]
  },
}

/** A browser knows a service worker by its address, so this file's name has no hash. */
const serviceWorker = {
  name: 'service-worker',
  apply: 'build',
  buildStart() {
    const id = fileURLToPath(new URL('worker/service-worker.ts', import.meta.url))
    this.emitFile({ type: 'chunk', id, fileName: 'service-worker.js' })
  },
}

let operations

/** The generated `graphql` looks its argument up among all operations, which every page would then load. */
const inlineOperations = {
  name: 'inline-operations',
  apply: 'build',
  enforce: 'pre',
  buildStart() {
    operations = JSON.parse(readFileSync(new URL('generated/operations.json', import.meta.url), 'utf8'))
  },
  transform(code, id) {
    if (id.includes('/web/generated/')) return { code, map: null, moduleSideEffects: false }
    if (!/\.tsx?$/.test(id)) return null
    return code.replace(/\bgraphql\(\s*`([^`]*)`,?\s*\)/g, (_call, source) =>
      JSON.stringify(operations[source]),
    )
  },
}

export default defineConfig({
  plugins: [inlineOperations, themeFirst, serviceWorker, precompress],
  logLevel: 'warn',
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The test of each page's size reads it.
    manifest: true,
    // The Content-Security-Policy allows no `data:` addresses.
    assetsInlineLimit: 0,
    // The dice check holds the rules of every title. Only those who ask for it load it.
    chunkSizeWarningLimit: 700,
    // Pages share classes, and the whole is small.
    cssCodeSplit: false,
    // Libraries say 'use client' to frameworks that render on the server.
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: 'react', test: /node_modules.(react|scheduler)\W/ }] } },
      onLog: (level, log, report) => log.code === 'MODULE_LEVEL_DIRECTIVE' || report(level, log),
    },
  },
  server: { proxy: { '/graphql': { target: SERVER, ws: true }, '/v1': SERVER } },
})
